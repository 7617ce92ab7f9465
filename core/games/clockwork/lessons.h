#pragma once

#include "games/clockwork/state.h"

/// One line that teaches a move, while a hero is where the move can be used. It goes for good once he has
/// made the move, or has had time to read it. A hero whose script lacks the move is not told of it.

typedef enum {
    QD_LESSON_DOORWAY,
    QD_LESSON_THROW,
    QD_LESSON_GRAB,
    QD_LESSON_HANG,
    QD_LESSON_CLIMB,
    QD_LESSON_SWIM,
    QD_LESSON_WALL_JUMP,
    QD_LESSON_DASH,
    QD_LESSON_LIFT,
    QD_LESSON_RUN,
    QD_LESSONS,
} QdClockworkLesson;

enum {
    QD_LESSON_TICKS = 7 * QD_CLOCKWORK_TICKS_PER_SECOND
};

/// What one player has been taught. Start it zeroed.
typedef struct {
    int32_t ticks[QD_LESSONS]; ///< For which each has been shown.
    QdClockworkLesson shown;
    int32_t until; ///< The tick at which that one goes, unless its subject is still there.
} QdPupil;

/// To be called after every step.
void qd_pupil_observe(QdPupil *pupil, const QdClockworkState *state, int32_t seat);

/// Translated, with controls in braces; or NULL.
const char *qd_pupil_lesson(const QdPupil *pupil, const QdClockworkState *state);
