#pragma once

#include "games/clockwork/state.h"
#include "path/costs.h"

/// What the search needs to know of a level's own scripts, wires and goals.
typedef struct QdGuide QdGuide;

/// NULL for a level with no signal, wire or goal. The costs and the state must outlive it.
QdGuide *qd_guide_new(const QdClockworkState *start, const QdCosts *costs);
void qd_guide_free(QdGuide *guide);

/// Takes note of a new situation, and returns its rank: how far it is with the goals and the switches.
int32_t qd_guide_note(QdGuide *guide, const QdClockworkState *state, QdPoint hero);

/// In cells, how far a situation is from what is to be done next: by its rank, and by its way to the nearest
/// errand, or else by `to_exit`. `roll` is a per cent, by which the two share the search.
int32_t qd_guide_distance(const QdGuide *guide, int32_t rank, QdPoint hero, int32_t to_exit, int32_t roll);

/// Adds to a search's key whatever a player can change in them: states, circuits and progress.
uint64_t qd_scripted_key(uint64_t key, const QdRuntime *runtime);
