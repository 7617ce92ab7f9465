#pragma once

#include "games/clockwork/solver/compass.h"

/// What the search needs to know of a level's own scripts, wires and goals. It sets errands in the first
/// room: switches to go to, things to collect and places to reach.
typedef struct QdGuide QdGuide;

/// NULL for a level with no signal, wire or goal.
QdGuide *qd_guide_new(const QdClockworkState *start, const QdCompass *compass);
void qd_guide_free(QdGuide *guide);

/// Takes note of a situation. Returns whether the errands have changed.
bool qd_guide_note(QdGuide *guide, const QdClockworkState *state, QdPoint hero);

/// In cells, the way to the nearest errand, or else `to_exit`. Unless it `is_curious`, only goals that keep
/// the exit shut come before it.
int32_t qd_guide_distance(const QdGuide *guide, QdPoint hero, int32_t to_exit, bool is_curious);

/// How far a room is with its goals, signals and wires.
int32_t qd_scripted_rank(const QdRuntime *runtime);

/// Adds to a search's key whatever a player can change in them: states, circuits and progress.
uint64_t qd_scripted_key(uint64_t key, const QdRuntime *runtime);
