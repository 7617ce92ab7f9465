#pragma once

#include "base/geometry.h"

/// How a sheet's picture is cut, in pixels.
typedef struct {
    QdPoint tile;
    int32_t margin, spacing;
} QdSheetGrid;

/// The likeliest grid of a picture, whose pixels are premultiplied 0xAARRGGBB, row by row.
QdSheetGrid qd_guess_grid(const uint32_t *pixels, QdPoint size);
