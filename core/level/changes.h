#pragma once

#include "level/level.h"

/// The bounds of the cells in which two snapshots of a level differ, found at the cost of what differs.
/// Returns false when the change is not one of some cells only, such as a new size, setting or block.
bool qd_level_find_changes(const QdLevel *a, const QdLevel *b, QdRect *changed);
