#pragma once

#include "sprites.h"

/// Turns one sprite into pixels, at one size.

enum {
    /// A raster of this size also has its average colour.
    QD_AVERAGE_SIZE = 8
};

typedef struct {
    cairo_surface_t *surface;
    QdPoint offset; ///< From the cell's corner, since a drawing may reach outside its cell.
    QdColour average;
    bool is_pixel_art;
} QdRaster;

/// `image` is the sprite's decoded file, if it has one. Without it, the sprite is a placeholder.
QdRaster qd_raster_new(const QdSprite *sprite, cairo_surface_t *image, int32_t size, bool has_high_contrast);

/// Turned by `tilt` radians. Its offset is from the picture's centre.
QdRaster qd_raster_tilt(const QdRaster *upright, double tilt);
