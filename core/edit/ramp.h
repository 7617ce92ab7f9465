#pragma once

#include "level/level.h"

/// Ramps made of a level's slopes.

/// Whether it has the blocks for a ramp.
bool qd_level_has_ramps(const QdLevel *level);

/// Draws one ramp from a cell to another: gentle from its foot, and then steep as far as it must be. Where
/// even a gentle one arrives early, it goes on level; where a steep one is not enough, it ends short in
/// height. Walls fill it down to its foot, and with `grounds` on down to whatever is below.
void qd_level_draw_ramp(QdLevel *level, QdPoint from, QdPoint to, bool grounds);
