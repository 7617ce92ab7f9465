#pragma once

#include "games/woods/state.h"

/// Where a level's scripts come into a tick of Woods. All but the first are for a state that has a runtime.

/// Gives the state a runtime, if its level has a use for one. The level must have passed its check.
void qd_woods_start_scripts(QdWoodsState *state, const QdLevel *level, uint64_t seed);

/// Before anything moves: signals and power arrive, and the scripts run.
void qd_woods_run_scripts(QdWoodsState *state);

/// These keep something for the end of the tick: what a shot has come to, and a bramble that is worn away.
void qd_woods_note_leg(QdWoodsState *state, QdShot *shot, const QdLeg *leg);
void qd_woods_note_worn(QdWoodsState *state, QdPoint cell);

/// Once everything has moved: shots, steps, explosions and goals.
void qd_woods_finish_scripts(QdWoodsState *state);
