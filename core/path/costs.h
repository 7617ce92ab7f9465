#pragma once

#include "base/geometry.h"

/// What a step into each cell costs, times the length of the step; 0 where it is blocked. A blocked border
/// round the grid spares searches their bounds checks. Walkers have eight neighbours, and take a diagonal
/// only when both cells beside it are free.
typedef struct {
    QdRect bounds;
    int32_t stride;
    uint8_t *cells;
} QdCosts;

enum {
    QD_DEAREST_STEP = 10,
};

static inline size_t qd_costs_size(const QdCosts *costs)
{
    return (size_t)costs->stride * (size_t)(costs->bounds.height + 2);
}

/// Every cell starts blocked.
static inline QdCosts qd_costs_new(QdRect bounds)
{
    QdCosts costs = {bounds, bounds.width + 2};
    costs.cells = g_malloc0(qd_costs_size(&costs));
    return costs;
}

static inline QdCosts qd_costs_copy(const QdCosts *costs)
{
    return (QdCosts){costs->bounds, costs->stride, g_memdup2(costs->cells, qd_costs_size(costs))};
}

static inline void qd_costs_clear(QdCosts *costs)
{
    g_clear_pointer(&costs->cells, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdCosts, qd_costs_clear)

/// For a cell of the grid or of its border.
static inline int32_t qd_costs_index(const QdCosts *costs, QdPoint cell)
{
    return (cell.y + 1) * costs->stride + cell.x + 1;
}

static inline QdPoint qd_costs_cell(const QdCosts *costs, int32_t index)
{
    return (QdPoint){index % costs->stride - 1, index / costs->stride - 1};
}

static inline int32_t qd_costs_offset(const QdCosts *costs, int neighbour)
{
    return QD_NEIGHBOUR_STEPS[neighbour].y * costs->stride + QD_NEIGHBOUR_STEPS[neighbour].x;
}

/// For any cell at all.
static inline uint8_t qd_costs_get(const QdCosts *costs, QdPoint cell)
{
    return qd_rect_contains(costs->bounds, cell) ? costs->cells[qd_costs_index(costs, cell)] : 0;
}

/// Numbers the connected regions from 1, by index; blocked cells get 0.
uint32_t *qd_costs_find_regions(const QdCosts *costs);
