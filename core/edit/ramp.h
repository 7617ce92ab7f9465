#pragma once

#include "level/level.h"

/// Ramps made of a level's slopes.

/// Whether it has the blocks for a ramp.
bool qd_level_has_ramps(const QdLevel *level);

/// Draws one even ramp from a cell to the row of another: the steep kind or the gentle one, whichever ends
/// nearer. Walls fill it down to its foot, and with `grounds` on down to whatever is below.
void qd_level_draw_ramp(QdLevel *level, QdPoint from, QdPoint to, bool grounds);
