#pragma once

#include "camera.h"
#include "level-view.h"
#include "sprites.h"

/// A level whose cells are too small for pictures: each block and each tile is its average colour. It has no
/// objects or decorations, and rules are tried once for each block, not for each cell.
void qd_paint_averages(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                       QdRect pixels, const QdLevelView *view);
