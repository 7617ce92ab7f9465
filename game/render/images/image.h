#pragma once

#include "base/geometry.h"
#include "colour.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

void qd_set_colour(cairo_t *cr, QdColour colour, double alpha);

/// A surface to draw from, which keeps the rows of ARGB32 pixels alive.
cairo_surface_t *qd_image_of_pixels(GBytes *pixels, QdPoint size);

/// NULL when the image could not be made.
GBytes *qd_image_to_png(cairo_surface_t *image);

/// A copy of a PNG file with a chunk that holds its checksum, by which it is known as ours and unchanged.
GBytes *qd_png_seal(GBytes *png);
bool qd_png_is_sealed(GBytes *png);
