#include "games/clockwork/secrets.h"

#include "games/clockwork/regions.h"

enum {
    OPEN,
    FIXED,
    SECRET
};

static uint8_t kind_of(const QdTileType *tile)
{
    if (qd_has_trait(tile->definition, QD_TRAIT_SECRET))
        return SECRET;
    return qd_tile_is_fixed(tile) ? FIXED : OPEN;
}

static void clear_secret(void *secret)
{
    g_clear_pointer(&((QdSecret *)secret)->behind, g_array_unref);
}

// `numbers` has a secret's number for each region, or 0 until it has one.
static uint32_t number_of(GArray *secrets, uint32_t *numbers, const QdRegions *regions, QdPoint cell)
{
    const QdRegion *region = qd_region_at(regions, cell);
    uint32_t *number = &numbers[qd_region_number(regions, cell)];
    if (*number == 0) {
        const QdSecret secret = {region->anchor,
                                 region->kind == SECRET ? g_array_new(FALSE, FALSE, sizeof(uint32_t)) : NULL};
        *number = g_array_append_val(secrets, secret)->len;
    }
    return *number;
}

// The space in which the hero starts counts as one too, and is found before the first tick.
void qd_secrets_lay_out(QdRoomLayout *room, const QdRuntime *runtime)
{
    room->secrets = g_array_new(FALSE, FALSE, sizeof(QdSecret));
    g_array_set_clear_func(room->secrets, clear_secret);
    if ((room->traits & QD_TRAIT_SECRET) == 0)
        return;
    g_auto(QdRegions) regions = qd_regions_find(runtime, kind_of);
    g_autoptr(GArray) of_regions = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    uint32_t *numbers = (uint32_t *)g_array_set_size(of_regions, regions.list->len)->data;
    const QdRect bounds = regions.bounds;
    QD_FOR_CELLS(cell, bounds) {
        if (qd_region_at(&regions, cell)->kind != SECRET)
            continue;
        const uint32_t patch = number_of(room->secrets, numbers, &regions, cell);
        for (QdDirection way = QD_NORTH; way <= QD_WEST; way++) {
            const QdPoint next = qd_rect_clamp(bounds, qd_point_step(cell, way));
            if (qd_region_at(&regions, next)->kind != OPEN)
                continue;
            const uint32_t space = number_of(room->secrets, numbers, &regions, next);
            g_array_append_val(g_array_index(room->secrets, QdSecret, patch - 1).behind, space);
        }
    }
    if (room->secrets->len == 0)
        return;
    room->secret_at = qd_grid_new(bounds.width, bounds.height, 0);
    QD_FOR_CELLS(cell, bounds) {
        if (numbers[qd_region_number(&regions, cell)] != 0)
            qd_grid_set(&room->secret_at, cell, numbers[qd_region_number(&regions, cell)]);
    }
}

static const QdSecret *secret_numbered(const QdClockworkState *state, uint32_t number)
{
    return &g_array_index(state->room->secrets, QdSecret, number - 1);
}

static const QdSecret *hidden_secret(const QdClockworkState *state, QdPoint cell)
{
    const QdGrid *numbers = state->room->secret_at;
    const uint32_t number =
        numbers != NULL ? qd_grid_get(numbers, qd_rect_clamp(qd_grid_bounds(numbers), cell)) : 0;
    const QdSecret *secret = number != 0 ? secret_numbered(state, number) : NULL;
    return secret != NULL && (qd_grid_get(state->seen, secret->anchor) & QD_SEEN_SECRET) == 0 ? secret : NULL;
}

bool qd_cell_is_hidden(const QdClockworkState *state, QdPoint cell)
{
    return hidden_secret(state, cell) != NULL;
}

bool qd_secrets_enter(QdClockworkState *state, const QdActor *hero)
{
    const QdSecret *secret = hidden_secret(state, qd_actor_cell(hero));
    if (secret == NULL)
        return false;
    qd_clockwork_see(state, secret->anchor, QD_SEEN_SECRET);
    for (guint i = 0; secret->behind != NULL && i < secret->behind->len; i++)
        qd_clockwork_see(state, secret_numbered(state, g_array_index(secret->behind, uint32_t, i))->anchor,
                         QD_SEEN_SECRET);
    return secret->behind != NULL;
}
