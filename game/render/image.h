#pragma once

#include <cairo.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/// NULL when the file is damaged or too large, or the image could not be made.
cairo_surface_t *qd_image_from_png(GBytes *file);
GBytes *qd_image_to_png(cairo_surface_t *image);
