#include "camera.h"

#include <math.h>

static double snap_cell(double cell)
{
    return cell >= 1 ? floor(cell) : MAX(cell, 1.0 / 64);
}

QdCamera qd_camera_fit(QdRect level, QdRect view, double largest_cell)
{
    const double fitting = MIN((double)view.width / level.width, (double)view.height / level.height);
    const double cell = snap_cell(MIN(fitting, largest_cell));
    return (QdCamera){cell,
                      {view.x + (int32_t)((view.width - cell * level.width) / 2),
                       view.y + (int32_t)((view.height - cell * level.height) / 2)}};
}

static int32_t follow_axis(int32_t view, double level, double focus)
{
    return (int32_t)lround(level <= view ? (view - level) / 2 : CLAMP(view / 2.0 - focus, view - level, 0));
}

QdCamera qd_camera_follow(QdRect level, QdRect view, double smallest_cell, QdVector focus)
{
    const QdCamera whole = qd_camera_fit(level, view, INFINITY);
    if (whole.cell >= smallest_cell)
        return whole;
    const double cell = snap_cell(smallest_cell);
    return (QdCamera){cell,
                      {view.x + follow_axis(view.width, level.width * cell, focus.x * cell),
                       view.y + follow_axis(view.height, level.height * cell, focus.y * cell)}};
}

QdCamera qd_camera_zoom(QdCamera camera, double cell, QdVector pivot)
{
    const QdVector place = qd_camera_to_level(&camera, pivot);
    cell = snap_cell(cell);
    return (QdCamera){cell,
                      {(int32_t)lround(pivot.x - place.x * cell), (int32_t)lround(pivot.y - place.y * cell)}};
}

QdVector qd_camera_to_level(const QdCamera *camera, QdVector pixel)
{
    return (QdVector){(pixel.x - camera->origin.x) / camera->cell,
                      (pixel.y - camera->origin.y) / camera->cell};
}

QdPoint qd_camera_to_pixel(const QdCamera *camera, QdVector place)
{
    return (QdPoint){camera->origin.x + (int32_t)lround(place.x * camera->cell),
                     camera->origin.y + (int32_t)lround(place.y * camera->cell)};
}

QdRect qd_camera_pixels(const QdCamera *camera, QdRect cells)
{
    const QdPoint first = {(int32_t)floor(cells.x * camera->cell), (int32_t)floor(cells.y * camera->cell)};
    const QdPoint end = {(int32_t)ceil((cells.x + cells.width) * camera->cell),
                         (int32_t)ceil((cells.y + cells.height) * camera->cell)};
    return qd_rect_shift((QdRect){first.x, first.y, end.x - first.x, end.y - first.y}, camera->origin);
}

QdRect qd_camera_cells(const QdCamera *camera, QdRect pixels)
{
    const QdVector first = qd_camera_to_level(camera, (QdVector){pixels.x, pixels.y});
    const QdVector end =
        qd_camera_to_level(camera, (QdVector){pixels.x + pixels.width, pixels.y + pixels.height});
    const QdPoint corner = {(int32_t)floor(first.x), (int32_t)floor(first.y)};
    return (QdRect){corner.x, corner.y, (int32_t)ceil(end.x) - corner.x, (int32_t)ceil(end.y) - corner.y};
}
