#pragma once

#include "base/geometry.h"

/// A place between cells or pixels.
typedef struct {
    double x, y;
} QdVector;

/// Where a level lies in a view, in device pixels.
typedef struct {
    double cell;    ///< A whole number from 1 up, so that tiles meet without seams; below that, a fraction.
    QdPoint origin; ///< The level's top left corner.
} QdCamera;

/// The whole level, as large as fits and centred in `view`.
QdCamera qd_camera_fit(QdRect level, QdRect view, double largest_cell);

/// The same, unless cells would be smaller than `smallest_cell`: then it shows the part round `focus`.
QdCamera qd_camera_follow(QdRect level, QdRect view, double smallest_cell, QdVector focus);

/// Changes the size of the cells, keeping what is under `pivot` in its place.
QdCamera qd_camera_zoom(QdCamera camera, double cell, QdVector pivot);

QdVector qd_camera_to_level(const QdCamera *camera, QdVector pixel);
QdPoint qd_camera_to_pixel(const QdCamera *camera, QdVector place);

/// The pixels of some cells, and the cells that some pixels show.
QdRect qd_camera_pixels(const QdCamera *camera, QdRect cells);
QdRect qd_camera_cells(const QdCamera *camera, QdRect pixels);
