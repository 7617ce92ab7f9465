#pragma once

#include "draw-items.h"
#include "sprites.h"

/// Paints one item of a draw list, of any kind but QD_DRAW_TILES.
void qd_paint_item(cairo_t *cr, QdSprites *sprites, const QdDrawList *list, const QdDrawItem *item);
