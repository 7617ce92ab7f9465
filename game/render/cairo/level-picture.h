#pragma once

#include "images/image.h"
#include "renderer.h"

/// A picture of the whole level, or NULL when it would be too large. `scene` may be NULL for the level
/// itself.
cairo_surface_t *qd_picture_new(const QdLevel *level, double cell, QdScene *scene, double seconds,
                                GError **error);

/// The cell size of a picture that was given none.
double qd_picture_default_cell(const QdLevel *level);

/// The largest cell size at which the picture fits a square.
double qd_picture_fit_cell(const QdLevel *level, int32_t side);

/// As a PNG file.
GBytes *qd_picture_encode(cairo_surface_t *picture, GError **error);
bool qd_picture_save(cairo_surface_t *picture, const char *path, GError **error);
