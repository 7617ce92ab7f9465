#pragma once

#include "edit/workbench-private.h"

/// What the decoration tool's commands and its gestures share.

/// The active layer. NULL on the terrain, and for a moment after undo has taken the layer away.
const QdItem *qd_decorating_layer(QdWorkbench *self);

/// That layer, and the selected decoration, to change in a draft.
QdItem *qd_decorating_edit_layer(const QdWorkbench *self, QdLevel *level);
QdItem *qd_decorating_edit(const QdWorkbench *self, QdLevel *level);

void qd_decorating_select(QdWorkbench *self, size_t index);

/// By sixteenths, but no further than leaves a part of it in the level, so that it can always be fetched
/// back.
void qd_decoration_shift_in_reach(QdItem *decoration, const QdLevel *level, QdPoint by);
