#pragma once

#include "level/item.h"

/// The geometry of an art layer, a level's or a theme's, and of its decorations.

/// The square that a decoration's picture fits in, in fixed-point cells.
typedef struct {
    QdFixed x, y, size;
} QdSquare;

QdSquare qd_decoration_square(const QdItem *decoration);

/// The cells that it may show in. A built-in drawing may reach out of its square, and this allows for that.
QdRect qd_decoration_cells(const QdItem *decoration);

/// What a layer holds, before its offset.
typedef struct {
    QdRect tiles;   ///< The cells round its tiles.
    QdRect held;    ///< Those and its decorations' squares.
    QdRect reached; ///< Those and all that its decorations may show in.
} QdLayerExtent;

const QdLayerExtent *qd_layer_extent(const QdItem *layer);

bool qd_layer_repeats(const QdItem *layer);

/// Whether it slides against the level: by parallax, or by drifting.
bool qd_layer_moves(const QdItem *layer);

/// The distance of its repeats along an axis, 0 for x; or 0 when it does not repeat that way.
QdFixed qd_layer_period(const QdItem *layer, int axis);
