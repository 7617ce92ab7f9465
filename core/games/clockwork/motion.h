#pragma once

#include "games/clockwork/state.h"

/// What an actor's controllers share while they work out one tick's move.

typedef struct {
    QdClockworkState *state;
    QdActor *actor;
    bool falls, has_moved, is_on_path;
    int32_t nudge;      ///< How far it may slip round a ceiling's corner.
    int32_t fall_limit; ///< Lower than gravity's while it slides down a wall; else 0.
} QdMotion;

static inline int32_t qd_motion_times(int64_t a, int64_t b)
{
    return (int32_t)CLAMP(a * b / QD_FIXED_ONE, -INT32_MAX, INT32_MAX);
}

static inline int32_t qd_motion_speed(int64_t value)
{
    return (int32_t)CLAMP(value, -QD_TOP_SPEED, QD_TOP_SPEED);
}

static inline int32_t qd_motion_approach(int32_t value, int32_t target, int32_t step)
{
    const int32_t max = ABS(qd_motion_speed(step));
    return value + CLAMP(qd_motion_speed(target) - value, -max, max);
}

static inline int16_t qd_motion_ticks(int32_t seconds)
{
    return (int16_t)CLAMP(qd_fixed_scale(seconds, QD_CLOCKWORK_TICKS_PER_SECOND), 0, INT16_MAX - 1);
}

enum {
    /// On ice, grip is divided by this.
    QD_ICE_SLIP = 8
};
