#pragma once

#include "games/clockwork/solver/situation.h"

/// Somewhere to get to: an exit, or something that adds to the gears.
typedef struct {
    QdSpot spot;
    QdHandle actor; ///< 0 for a block.
    bool is_exit, is_reached;
} QdTarget;

/// Those of all the rooms.
GArray *qd_clockwork_targets(const QdClockworkState *start);

/// The QdSpot of the exits among them.
GArray *qd_targets_exits(const GArray *targets);

/// Whether a gear is gone, or is no longer at rest.
bool qd_target_is_taken(const QdClockworkState *state, const QdTarget *target);
