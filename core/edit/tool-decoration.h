#pragma once

#include "edit/workbench.h"

/// The tool that places decorations off the grid, on the active art layer. It places the picture that it was
/// given, or else the tile or the rectangle of tiles in hand. One decoration at a time is selected, and the
/// workbench's commands to copy, delete, nudge and turn apply to it. It is nudged by sixteenths.

/// Takes up the tool with a picture, by a reference of level/picture.h. An art layer must be active.
void qd_workbench_choose_picture(QdWorkbench *self, const char *reference);

/// What a click would place, apart from its position, or NULL when the stamp in hand makes no picture.
/// `level` gains the picture of a rectangle of tiles.
QdItem *qd_workbench_decoration_in_hand(QdWorkbench *self, QdLevel *level, GError **error);

/// The selected one, or NULL; and its index among its layer's children, or -1.
const QdItem *qd_workbench_decoration(QdWorkbench *self);
ptrdiff_t qd_workbench_decoration_index(QdWorkbench *self);

/// The index of the topmost of the active layer at a place in sixteenths, or -1.
ptrdiff_t qd_workbench_decoration_at(QdWorkbench *self, QdPoint at);

/// Selects the one that is some places above the selected one, going round at the ends.
void qd_workbench_step_decoration(QdWorkbench *self, int step);

/// By some steps larger or smaller: the selected one, or else the one in hand.
void qd_workbench_resize_decoration(QdWorkbench *self, int steps);

/// Puts the selected one over the next that it overlaps, or with -1 under it.
void qd_workbench_reorder_decoration(QdWorkbench *self, int direction);

void qd_workbench_duplicate_decoration(QdWorkbench *self);
