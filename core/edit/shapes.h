#pragma once

#include "base/geometry.h"

/// Shapes as cells. Each calls `plot` for every cell of the shape, some perhaps twice.
typedef void (*QdPlot)(QdPoint cell, void *data);

/// Each cell shares a side with the next, so a painted line has no gap that a player or fire could use.
void qd_shape_line(QdPoint from, QdPoint to, QdPlot plot, void *data);
void qd_shape_box(QdRect box, bool filled, QdPlot plot, void *data);
void qd_shape_ellipse(QdRect box, bool filled, QdPlot plot, void *data);

/// The square that a brush of some size covers.
QdRect qd_shape_brush(QdPoint centre, int32_t size);

/// Few rectangles (QdRect) that cover the cells that are not 0, without overlapping. Those cells become 0.
GArray *qd_shape_cover(uint8_t *cells, QdRect bounds);
