#pragma once

#include "games/blast/state.h"

/// Blast as the host of a level's scripts. All but the first are for a state that has a runtime.

/// Gives the state a runtime, if its rules are party rules and its level has a use for one.
void qd_blast_start_scripts(QdBlastState *state, const QdLevel *level, uint64_t seed);

/// For a new round.
void qd_blast_restart_scripts(QdBlastState *state);

/// A cell that did not burn in the tick before has caught fire.
void qd_blast_note_fire(QdBlastState *state, QdPoint cell);

/// Once the fire has spread: signals and power arrive, the scripts run, and what has caught fire hears of it.
void qd_blast_run_scripts(QdBlastState *state);

/// Once the players have moved: steps, explosions and goals.
void qd_blast_finish_scripts(QdBlastState *state);
