#pragma once

#include "level-looks.h"
#include "sprites.h"

/// Paints levels with their game's looks.

/// The visible art layers of one depth, in some pixels of a view.
void qd_paint_art(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                  QdRect pixels, QdDepth depth);

void qd_paint_objects(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                      QdRect pixels);

/// All of a level, in some pixels of a view. Cells of a few pixels are drawn as their average colour.
void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels);
