#pragma once

#include "base/geometry.h"

typedef struct {
    size_t size;
    QdRect extent;
} QdRegion;

/// Gives `mark` to the cells that are joined to `start`, side to side, and have its value. `cells` holds
/// `bounds` row by row. The region is empty when `start` has that mark already.
QdRegion qd_region_flood(uint8_t *cells, QdRect bounds, QdPoint start, uint8_t mark);
