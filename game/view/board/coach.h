#pragma once

#include "board.h"
#include "input/bindings.h"

/// A bubble over the board that teaches a game's controls, one at a time, and goes when each has been tried
/// or a minute has been played. It then emits "done". Its "board" is set once, to a widget of the same
/// template.
#define QD_TYPE_COACH (qd_coach_get_type())
G_DECLARE_FINAL_TYPE(QdCoach, qd_coach, QD, COACH, AdwBin)

/// For the board's game.
void qd_coach_start(QdCoach *self);
void qd_coach_stop(QdCoach *self);

/// Whose caps it shows.
void qd_coach_set_device(QdCoach *self, QdDevice device);
