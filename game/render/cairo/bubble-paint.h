#pragma once

#include "draw-items.h"

#include <cairo.h>

/// Speech bubbles. They are placed here, since only a back end knows the size of a text.
void qd_paint_bubbles(cairo_t *cr, const QdBubblesItem *item);
