#pragma once

#include "cairo/backend.h"
#include "level-looks.h"

/// Paints levels with their game's looks.

/// The visible art layers of one depth, in some pixels of a view.
void qd_paint_art(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                  QdRect pixels, QdDepth depth);

void qd_paint_objects(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                      QdRect pixels);

/// All of a level, in some pixels of a view. Cells of a few pixels are drawn as their average colour.
void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels);

/// A picture of the whole level, or NULL when it would be too large. `scene` may be NULL for the level
/// itself.
cairo_surface_t *qd_picture_new(const QdLevel *level, double cell, QdScene *scene, double seconds,
                                GError **error);

/// The cell size of a picture that was given none.
double qd_picture_default_cell(const QdLevel *level);

/// The largest cell size at which the picture fits a square.
double qd_picture_fit_cell(const QdLevel *level, int32_t side);

bool qd_picture_save(cairo_surface_t *picture, const char *path, GError **error);
