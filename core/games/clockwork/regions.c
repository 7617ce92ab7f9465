#include "games/clockwork/regions.h"

#include "games/clockwork/vocabulary.h"

// A flood fill with a stack of its own, since one region may have millions of cells.

bool qd_tile_is_fixed(const QdTileType *tile)
{
    return qd_shape_has_volume((QdShape)tile->shape) && tile->triggers == 0 &&
           !qd_has_trait(tile->definition, QD_TRAIT_PASSES_HERO);
}

static void flood(QdRegions *regions, const uint8_t *kinds, QdPoint start, GArray *stack)
{
    const QdRect bounds = regions->bounds;
    QdRegion region = {start, kinds[qd_rect_index(bounds, start)]};
    regions->numbers[qd_rect_index(bounds, start)] = regions->list->len;
    g_array_append_val(stack, start);
    while (stack->len > 0) {
        const QdPoint cell = g_array_index(stack, QdPoint, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        for (QdDirection way = QD_NORTH; way <= QD_WEST; way++) {
            const QdPoint next = qd_point_step(cell, way);
            if (!qd_rect_contains(bounds, next)) {
                region.touches_border = true;
            } else if (kinds[qd_rect_index(bounds, next)] == region.kind &&
                       qd_region_number(regions, next) == UINT32_MAX) {
                regions->numbers[qd_rect_index(bounds, next)] = regions->list->len;
                g_array_append_val(stack, next);
            }
        }
    }
    g_array_append_val(regions->list, region);
}

QdRegions qd_regions_find(const QdRuntime *runtime, uint8_t (*kind_of)(const QdTileType *tile))
{
    const QdRect bounds = runtime->setting->bounds;
    QdRegions regions = {bounds, g_new0(uint32_t, MAX(qd_rect_area(bounds), 1)),
                         g_array_new(FALSE, FALSE, sizeof(QdRegion))};
    uint8_t *kinds = g_new0(uint8_t, MAX(qd_rect_area(bounds), 1));
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    memset(regions.numbers, 0xff, qd_rect_area(bounds) * sizeof *regions.numbers);
    QD_FOR_CELLS(cell, bounds)
        kinds[qd_rect_index(bounds, cell)] =
            kind_of(qd_tile_type(runtime, qd_grid_get(runtime->cells, cell)));
    QD_FOR_CELLS(cell, bounds) {
        if (qd_region_number(&regions, cell) == UINT32_MAX)
            flood(&regions, kinds, cell, stack);
    }
    g_free(kinds);
    return regions;
}

void qd_regions_clear(QdRegions *regions)
{
    g_free(regions->numbers);
    g_array_unref(regions->list);
}
