#pragma once

#include "level/level.h"

/// The bounds of the cells in which two snapshots of a level differ, found at the cost of what differs.
/// Returns false when the change is not one of some cells only, such as a new size, setting or block.
bool qd_level_find_changes(const QdLevel *a, const QdLevel *b, QdRect *changed);

/// Visits, in order, the items of a kind but for those that are plainly shared with `other`, which may be
/// NULL. The same ones are left out when the two levels change places.
void qd_level_visit_unshared(const QdLevel *level, const QdLevel *other, QdKind kind,
                             void (*visit)(const QdItem *item, void *data), void *data);
