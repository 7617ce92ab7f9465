#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
} QdPoint;

typedef struct {
    int32_t x, y, width, height;
} QdRect;

/// Clockwise, with y pointing down.
typedef enum {
    QD_NORTH,
    QD_EAST,
    QD_SOUTH,
    QD_WEST,
} QdDirection;

enum {
    QD_DIRECTIONS = 4,
    QD_NEIGHBOURS = 8,
};

/// The four directions, then the diagonal that follows each of them clockwise.
static const QdPoint QD_NEIGHBOUR_STEPS[QD_NEIGHBOURS] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                                          {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static inline QdPoint qd_direction_step(QdDirection direction)
{
    return (QdPoint){(direction == QD_EAST) - (direction == QD_WEST),
                     (direction == QD_SOUTH) - (direction == QD_NORTH)};
}

static inline QdDirection qd_direction_opposite(QdDirection direction)
{
    return (QdDirection)((direction + 2) % QD_DIRECTIONS);
}

static inline bool qd_direction_same_axis(QdDirection a, QdDirection b)
{
    return a % 2 == b % 2;
}

/// The direction in which an offset mostly points.
static inline QdDirection qd_direction_of(QdPoint offset)
{
    if (ABS(offset.x) > ABS(offset.y))
        return offset.x > 0 ? QD_EAST : QD_WEST;
    return offset.y > 0 ? QD_SOUTH : QD_NORTH;
}

/// Division that rounds down, also left of and above the origin.
static inline int32_t qd_floor_div(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline bool qd_point_equal(QdPoint a, QdPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline QdPoint qd_point_add(QdPoint a, QdPoint b)
{
    return (QdPoint){a.x + b.x, a.y + b.y};
}

static inline QdPoint qd_point_sub(QdPoint a, QdPoint b)
{
    return (QdPoint){a.x - b.x, a.y - b.y};
}

static inline QdPoint qd_point_step(QdPoint from, QdDirection direction)
{
    return qd_point_add(from, qd_direction_step(direction));
}

/// Steps along the grid from one cell to the other.
static inline int32_t qd_point_distance(QdPoint a, QdPoint b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static inline QdRect qd_rect_of_cell(QdPoint cell)
{
    return (QdRect){cell.x, cell.y, 1, 1};
}

/// The rectangle that has these two cells as corners.
static inline QdRect qd_rect_between(QdPoint a, QdPoint b)
{
    return (QdRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline bool qd_rect_is_empty(QdRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline size_t qd_rect_area(QdRect rect)
{
    return qd_rect_is_empty(rect) ? 0 : (size_t)rect.width * (size_t)rect.height;
}

/// Where a cell of the rectangle lies in an array that holds it row by row.
static inline size_t qd_rect_index(QdRect rect, QdPoint cell)
{
    return (size_t)(cell.y - rect.y) * (size_t)rect.width + (size_t)(cell.x - rect.x);
}

static inline bool qd_rect_equal(QdRect a, QdRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool qd_rect_contains(QdRect rect, QdPoint point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

/// The cell of the rectangle that is nearest to a point.
static inline QdPoint qd_rect_clamp(QdRect rect, QdPoint point)
{
    return (QdPoint){CLAMP(point.x, rect.x, rect.x + rect.width - 1),
                     CLAMP(point.y, rect.y, rect.y + rect.height - 1)};
}

static inline QdRect qd_rect_intersect(QdRect a, QdRect b)
{
    const int32_t x = MAX(a.x, b.x);
    const int32_t y = MAX(a.y, b.y);
    const QdRect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                         MIN(a.y + a.height, b.y + b.height) - y};
    return qd_rect_is_empty(both) ? (QdRect){0} : both;
}

static inline bool qd_rect_overlaps(QdRect a, QdRect b)
{
    return !qd_rect_is_empty(qd_rect_intersect(a, b));
}

static inline bool qd_rect_encloses(QdRect outer, QdRect inner)
{
    return qd_rect_equal(qd_rect_intersect(outer, inner), inner);
}

static inline QdRect qd_rect_union(QdRect a, QdRect b)
{
    if (qd_rect_is_empty(a) || qd_rect_is_empty(b))
        return qd_rect_is_empty(a) ? b : a;
    const int32_t x = MIN(a.x, b.x);
    const int32_t y = MIN(a.y, b.y);
    return (QdRect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

static inline QdRect qd_rect_grow(QdRect rect, int32_t margin)
{
    return (QdRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline QdRect qd_rect_shift(QdRect rect, QdPoint offset)
{
    return (QdRect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}

static inline QdRect qd_rect_scale(QdRect rect, int32_t factor)
{
    return (QdRect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

/// The squares of a coarser grid, `size` units wide, that the rectangle touches.
static inline QdRect qd_rect_coarsen(QdRect rect, int32_t size)
{
    return qd_rect_between(
        (QdPoint){qd_floor_div(rect.x, size), qd_floor_div(rect.y, size)},
        (QdPoint){qd_floor_div(rect.x + rect.width - 1, size), qd_floor_div(rect.y + rect.height - 1, size)});
}

/// Visits the cells of a rectangle row by row. `break` leaves the whole loop.
#define QD_FOR_CELLS(cell, rect)                                                                             \
    for (QdPoint cell = {(rect).x, (rect).y}; (rect).width > 0 && (cell).y < (rect).y + (rect).height;       \
         (cell) = (cell).x + 1 < (rect).x + (rect).width ? (QdPoint){(cell).x + 1, (cell).y}                 \
                                                         : (QdPoint){(rect).x, (cell).y + 1})
