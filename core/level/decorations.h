#pragma once

#include "level/art.h"
#include "level/level.h"

/// Moving the decorations of a level's layers. A decoration has no cells of its own, so like an object it
/// goes with the one that it stands on.

/// The point that it is held by, in fixed-point cells: half a cell above its foot, or the middle of a smaller
/// one.
typedef struct {
    QdFixed x, y;
} QdBase;

QdBase qd_decoration_base(const QdItem *decoration);
void qd_decoration_set_base(QdItem *decoration, QdBase base);

/// The cell of its base.
QdPoint qd_decoration_cell(const QdItem *decoration);

/// The same, but the nearest cell inside for one that stands outside `bounds`, so that it can be selected.
QdPoint qd_decoration_cell_in(const QdItem *decoration, QdRect bounds);

/// Whether its square overlaps some cells.
bool qd_decoration_overlaps(const QdItem *decoration, QdRect cells);

/// The box round its picture, in sixteenths. It is all of its square when only a decoder could tell the
/// shape.
QdRect qd_decoration_box(const QdItem *decoration, const QdLevel *level);

/// Its tile, or QD_NO_TILE. Setting one takes away its picture.
uint32_t qd_decoration_tile(const QdItem *decoration);
void qd_decoration_set_tile(QdItem *decoration, uint32_t tile);

void qd_decoration_flip(QdItem *decoration);
void qd_decoration_shift(QdItem *decoration, QdPoint sixteenths);

/// A copy, turned within `frame` and then shifted by some cells. It stays upright: of all the turns, only
/// those that exchange left and right change its picture.
QdItem *qd_decoration_moved(const QdItem *decoration, QdTurn turn, QdRect frame, QdPoint shift);

typedef bool (*QdDecorationTest)(const QdItem *decoration, const void *data);

size_t qd_layer_count_decorations(const QdItem *layer, QdDecorationTest test, const void *data);

/// The layer must be the caller's alone.
void qd_layer_remove_decorations(QdItem *layer, QdDecorationTest unwanted, const void *data);

/// The same for a level's layer, which stays shared with other snapshots when it loses none.
void qd_level_remove_decorations(QdLevel *level, size_t layer, QdDecorationTest unwanted, const void *data);

/// Replaces each decoration of every layer by a copy that `change` has had, where that differs.
void qd_level_change_decorations(QdLevel *level, void (*change)(QdItem *decoration, void *data), void *data);

size_t qd_level_count_decorations(const QdLevel *level);
