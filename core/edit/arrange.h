#pragma once

#include "edit/workbench.h"

/// Aligns, distributes and duplicates the selected objects. They stay on whole cells, inside the level.

typedef enum {
    QD_ALIGN_LEFT,
    QD_ALIGN_CENTRE,
    QD_ALIGN_RIGHT,
    QD_ALIGN_TOP,
    QD_ALIGN_MIDDLE,
    QD_ALIGN_BOTTOM,
} QdAlignment;

/// Whether at least `count` objects are selected.
bool qd_workbench_has_objects(QdWorkbench *self, size_t count);

/// Lines up the edges or the middles of their pictures, to the nearest cell.
void qd_workbench_align(QdWorkbench *self, QdAlignment alignment);

/// Spaces them evenly between the two outermost, across the level or down it.
void qd_workbench_distribute(QdWorkbench *self, bool is_across);

/// Puts copies beside them, and selects those. Links and wires among the copies point to the copies.
void qd_workbench_duplicate_objects(QdWorkbench *self);
