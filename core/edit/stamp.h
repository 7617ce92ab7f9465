#pragma once

#include "edit/mask.h"
#include "level/art.h"
#include "level/level.h"

/// A stamp is a piece of a level, and is itself a small level: it is saved, drawn and put on the clipboard
/// like any other. Cells that are no part of it hold the block QD_HOLE.
enum {
    QD_HOLE = 0x25cc
};

/// One that is all holes.
QdLevel *qd_stamp_new(const QdLevel *source, int32_t width, int32_t height);

/// From the terrain, a stamp takes everything on the mask's cells but locked and hidden layers. From an art
/// layer it takes only that. It takes an instance only whole, with its prefab.
QdLevel *qd_stamp_capture(const QdLevel *level, const QdMask *mask, int32_t layer);

/// A stamp that holds one instance of one of the level's prefabs.
QdLevel *qd_stamp_of_prefab(const QdLevel *level, const char *name);

/// A stamp of some of the level's tiles, with QD_NO_TILE in the gaps.
QdLevel *qd_stamp_of_tiles(const QdLevel *level, const QdGrid *tiles);

/// Removes what qd_stamp_capture() takes. Links to the objects stay, for when they are put back.
void qd_stamp_lift(QdLevel *level, const QdMask *mask, int32_t active);

QdLevel *qd_stamp_turn(const QdLevel *stamp, QdTurn turn);

/// Puts a stamp down with its corner on a cell, with the blocks and sheets that it needs. Objects take free
/// seats and ids. A prefab or a rule set comes along unless the level has one of its name. Art goes to the
/// layers of the same names, or to `active` when it is all that the stamp has. Returns how many objects found
/// no room.
size_t qd_stamp_paste(QdLevel *level, const QdLevel *whole, QdPoint corner, int32_t active);

/// The stamp's values for one of the level's grids, as a pattern to fill with. 0 where it has none.
QdGrid *qd_stamp_pattern(QdLevel *level, const QdLevel *stamp, int32_t layer);

QdMask qd_stamp_mask(const QdLevel *stamp, QdPoint corner);

/// The rows as they play, one to a line, with spaces for holes.
char *qd_stamp_to_text(const QdLevel *stamp);

/// Reads such rows, with the blocks of `level`.
QdLevel *qd_stamp_from_text(const QdLevel *level, const char *text, GError **error);
