#include "level/layer.h"

#include "level/art-properties.h"
#include "level/art.h"
#include "level/children.h"

QdSquare qd_decoration_square(const QdItem *decoration)
{
    const QdFixed size = qd_item_number(decoration, &qd_prop_decoration_size);
    return (QdSquare){qd_item_number(decoration, &qd_prop_foot[0]) - size / 2,
                      qd_item_number(decoration, &qd_prop_foot[1]) - size, size};
}

static int32_t cell_of(QdFixed place)
{
    return (int32_t)(place / QD_FIXED_ONE - (place % QD_FIXED_ONE < 0));
}

static QdRect cells_of(QdSquare square, QdFixed margin)
{
    const QdFixed end = square.size + margin - 1;
    return qd_rect_between((QdPoint){cell_of(square.x - margin), cell_of(square.y - margin)},
                           (QdPoint){cell_of(square.x + end), cell_of(square.y + end)});
}

QdRect qd_decoration_cells(const QdItem *decoration)
{
    const QdSquare square = qd_decoration_square(decoration);
    return cells_of(square, square.size / 2);
}

static QdRect filled_cells(const QdGrid *grid)
{
    const QdRect bounds = qd_grid_bounds(grid);
    QdRect filled = {0};
    for (QdPoint cell = {0, 0}; qd_grid_seek(grid, bounds, QD_NO_TILE, &cell);
         cell = (QdPoint){0, cell.y + 1}) {
        const int32_t end = qd_grid_row_length(grid, cell.y, QD_NO_TILE);
        filled = qd_rect_union(filled, (QdRect){cell.x, cell.y, end - cell.x, 1});
    }
    return filled;
}

static void *measure(const QdItem *layer)
{
    QdLayerExtent *extent = g_new0(QdLayerExtent, 1);
    if (layer->kind == QD_LAYERS)
        extent->tiles = filled_cells(((const QdLayer *)layer)->cells);
    extent->held = extent->reached = extent->tiles;
    QD_FOR_CHILDREN(decoration, layer, QD_DECORATIONS)
    {
        extent->held = qd_rect_union(extent->held, cells_of(qd_decoration_square(decoration), 0));
        extent->reached = qd_rect_union(extent->reached, qd_decoration_cells(decoration));
    }
    return extent;
}

const QdLayerExtent *qd_layer_extent(const QdItem *layer)
{
    return qd_item_derive(layer, measure, g_free);
}

bool qd_layer_repeats(const QdItem *layer)
{
    return qd_item_number(layer, &qd_prop_repeat[0]) || qd_item_number(layer, &qd_prop_repeat[1]);
}

bool qd_layer_moves(const QdItem *layer)
{
    for (int axis = 0; axis < 2; axis++) {
        if (qd_item_number(layer, &qd_prop_parallax[axis]) != 100 ||
            (qd_item_number(layer, &qd_prop_repeat[axis]) &&
             qd_item_number(layer, &qd_prop_drift[axis]) != 0))
            return true;
    }
    return false;
}

QdFixed qd_layer_period(const QdItem *layer, int axis)
{
    if (!qd_item_number(layer, &qd_prop_repeat[axis]))
        return 0;
    const QdRect held = qd_layer_extent(layer)->held;
    const QdFixed size = (axis == 0 ? held.width : held.height) * QD_FIXED_ONE;
    const QdFixed chosen = qd_item_number(layer, &qd_prop_period[axis]);
    // Repeats may overlap, but not so far that a small layer costs more than a full one.
    return MAX(chosen > 0 ? MAX(chosen, size / 4) : size, QD_FIXED_ONE);
}
