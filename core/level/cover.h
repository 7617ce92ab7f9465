#pragma once

#include "level/level.h"

/// Returns whether the cell is settled, so that the obstacles underneath may skip it.
typedef bool (*QdCoverFunc)(const QdObstacle *obstacle, QdPoint cell, void *data);

/// Visits the cells of `area` that each obstacle touches, from the top obstacle down. Settled cells are
/// skipped in runs, so the cost does not grow with how many obstacles overlap.
void qd_level_cover(const QdLevel *level, QdRect area, QdCoverFunc visit, void *data);
