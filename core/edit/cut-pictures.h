#pragma once

#include "level/level.h"

/// Pictures that are cut from a sheet.

typedef struct {
    const char *name;      ///< It is made valid and free. NULL takes the sheet's.
    QdPoint span;          ///< The tiles of one frame. 0 by 0 makes one frame of them all.
    QdFixed size;          ///< In cells. 0 gives each tile a cell, as far as a picture may be large.
    uint32_t milliseconds; ///< Of each frame, or 0 for a picture that does not play by itself.
} QdCut;

/// A picture with no name, of tiles that lie as they do in their sheet, such as qd_workbench_tiles(). Its
/// frames are the rectangles of `span` that hold any of them, in reading order.
QdPicture *qd_picture_cut(const QdLevel *level, const QdGrid *tiles, const QdCut *cut, GError **error);

/// Adds that picture to the level, unless it has the same already. Returns its interned name, or NULL.
const char *qd_level_cut_picture(QdLevel *level, const QdGrid *tiles, const QdCut *cut, GError **error);

/// Gives every frame of any picture that time. With 0, it no longer plays by itself.
void qd_picture_set_time(QdPicture *picture, uint32_t milliseconds);
