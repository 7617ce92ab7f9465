#pragma once

#include "games/clockwork/solver/track.h"

/// How exact the jumps of a run have to be.

enum {
    /// A jump is tried up to this many ticks early and late.
    QD_JUMP_TRIAL = 12
};

typedef struct {
    int32_t room;
    QdPoint feet;   ///< Where it began, in script units.
    int32_t window; ///< The ticks, of those tried, in which it can begin and still work.
} QdJump;

/// A QdJump for each that the first hero needs, from the ground. It stops early once qd_work_done() passes
/// the deadline.
GArray *qd_measure_jumps(const QdClockworkState *start, const QdTrack *track, int64_t deadline);
