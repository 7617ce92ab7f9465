#pragma once

#include "draw-list.h"
#include "sprites.h"

/// The Cairo back end of the draw list.

void qd_draw_list_paint(const QdDrawList *list, cairo_t *cr, QdSprites *sprites);

/// The squared paper that levels lie on, for a widget that paints with Cairo itself.
void qd_paint_paper(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, bool dark);
