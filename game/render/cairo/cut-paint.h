#pragma once

#include "level/mosaic.h"
#include "renderer.h"
#include "sprites.h"

/// Draws the cells of a mosaic that obstacles cut: each block's facing in its sixteenths, and its edges.
void qd_paint_cuts(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdMosaic *mosaic,
                   const QdCamera *camera);
