#pragma once

#include "edit/pieces.h"
#include "edit/workbench.h"

/// A ready-made piece can be in hand before the level has it: the edit that first places it adds its script.
/// Until then the options name the sample's object type, or for a block the wall.

void qd_workbench_choose_piece(QdWorkbench *self, const QdPiece *piece);

/// The piece that a click would paint or place, if the level has yet to take it. Otherwise NULL.
const QdPiece *qd_workbench_new_piece(QdWorkbench *self);

/// Has the level take that piece, as a step of history, for a command that is about the type in hand. It does
/// nothing while objects are selected. False, with a notice, when the level cannot take it.
bool qd_workbench_adopt_piece(QdWorkbench *self);

/// The block or the object type in hand, as `level` has it. That is a draft, or a copy of the workbench's
/// level, and is given a new piece's script. 0 or NULL when it cannot take that.
gunichar qd_workbench_block_for(QdWorkbench *self, QdLevel *level);
const QdObjectType *qd_workbench_type_for(QdWorkbench *self, QdLevel *level);
