#include "games/clockwork/checkpoints.h"

#include "games/clockwork/contacts.h"
#include "games/clockwork/regions.h"

static uint8_t is_fixed(const QdTileType *tile)
{
    return qd_tile_is_fixed(tile);
}

static bool is_tall(const QdRuntime *runtime, QdPoint cell)
{
    return qd_has_trait(qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition, QD_TRAIT_TALL);
}

// Of two in one column, each has the cells that are nearer to it.
static int32_t reach(const QdRuntime *runtime, const QdRegions *walls, QdPoint cell, int32_t step,
                     int32_t most)
{
    QdPoint next = {cell.x, cell.y + step};
    for (; qd_rect_contains(walls->bounds, next) && ABS(next.y - cell.y) <= most; next.y += step) {
        if (is_tall(runtime, next))
            return cell.y + (next.y - cell.y) / 2;
        if (qd_region_at(walls, next)->kind && qd_region_at(walls, next)->touches_border)
            break;
    }
    return next.y - step;
}

static int by_column(const void *a, const void *b)
{
    return ((const QdColumn *)a)->cell.x - ((const QdColumn *)b)->cell.x;
}

void qd_checkpoints_lay_out(QdRoomLayout *room, const QdRuntime *runtime)
{
    QD_FOR_CELLS(cell, runtime->setting->bounds) {
        if (is_tall(runtime, cell))
            g_array_append_val(room->columns, ((QdColumn){cell}));
    }
    if (room->columns->len == 0)
        return;
    g_auto(QdRegions) walls = qd_regions_find(runtime, is_fixed);
    g_array_sort(room->columns, by_column);
    for (guint i = 0; i < room->columns->len; i++) {
        QdColumn *column = &g_array_index(room->columns, QdColumn, i);
        column->top = reach(runtime, &walls, column->cell, -1, QD_MAX_SIDE);
        // From further below, a fall would be a way up a tower.
        column->bottom = reach(runtime, &walls, column->cell, 1, QD_VIEW_ROWS);
    }
}

static guint first_from(const GArray *columns, int32_t x)
{
    guint low = 0;
    for (guint high = columns->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (g_array_index(columns, QdColumn, middle).cell.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void qd_checkpoints_pass(QdClockworkState *state, QdActor *hero)
{
    const GArray *columns = state->room->columns;
    const QdRect cells = qd_rect_coarsen(hero->body, QD_CLOCKWORK_CELL);
    for (guint i = first_from(columns, cells.x); i < columns->len; i++) {
        const QdColumn *column = &g_array_index(columns, QdColumn, i);
        if (column->cell.x >= cells.x + cells.width)
            break;
        if (cells.y <= column->bottom && cells.y + cells.height > column->top &&
            (qd_grid_get(state->seen, column->cell) & QD_SEEN_CHECKPOINT) == 0 &&
            is_tall(&state->runtime, column->cell) && qd_clockwork_touch_cell(state, hero, column->cell))
            qd_clockwork_see(state, column->cell, QD_SEEN_CHECKPOINT);
    }
}
