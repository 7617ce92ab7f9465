#include "games/clockwork/surroundings.h"

static const QdDefinition *block_in(const QdRuntime *runtime, QdPoint cell)
{
    return qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
}

// What is in a cell at the edge goes on beyond it, as a ladder into the room above does.
static QdPoint cell_at(const QdClockworkState *state, QdPoint place)
{
    return qd_rect_clamp(state->runtime.setting->bounds, qd_cell_of_place(place));
}

bool qd_place_has_trait(const QdClockworkState *state, QdPoint place, QdTrait trait)
{
    return (state->room->traits & trait) != 0 &&
           qd_has_trait(block_in(&state->runtime, cell_at(state, place)), trait);
}

bool qd_place_is_wet(const QdClockworkState *state, QdPoint place)
{
    return state->room->flooded != NULL && (qd_place_has_trait(state, place, QD_TRAIT_WATER) ||
                                            qd_grid_get(state->room->flooded, cell_at(state, place)) != 0);
}

bool qd_actor_is_wet(const QdClockworkState *state, const QdActor *actor)
{
    return qd_place_is_wet(state, qd_actor_middle(actor));
}

bool qd_actor_is_at_ladder(const QdClockworkState *state, const QdActor *actor)
{
    return qd_place_has_trait(state, qd_actor_middle(actor), QD_TRAIT_LADDER);
}

bool qd_actor_is_on_ice(const QdClockworkState *state, const QdActor *actor)
{
    if ((state->room->traits & QD_TRAIT_SLIPPERY) == 0 || !actor->is_grounded || actor->ground != 0)
        return false;
    const QdRect body = actor->body;
    return qd_place_has_trait(state, (QdPoint){body.x, body.y + body.height}, QD_TRAIT_SLIPPERY) ||
           qd_place_has_trait(state, (QdPoint){body.x + body.width - 1, body.y + body.height},
                              QD_TRAIT_SLIPPERY);
}

static uint32_t water_in(const QdRuntime *runtime, const QdGrid *flooded, QdPoint cell)
{
    if (!qd_rect_contains(runtime->setting->bounds, cell))
        return 0;
    return qd_has_trait(block_in(runtime, cell), QD_TRAIT_WATER)
               ? (qd_grid_get(runtime->cells, cell) & QD_CELL_BLOCK) + 1
               : qd_grid_get(flooded, cell);
}

int32_t qd_water_in(const QdClockworkState *state, QdPoint cell)
{
    return state->room->flooded != NULL ? (int32_t)water_in(&state->runtime, state->room->flooded, cell) - 1
                                        : -1;
}

static void soak(const QdRuntime *runtime, QdGrid **flooded, QdPoint cell, QdDirection from)
{
    const uint32_t value = qd_grid_get(runtime->cells, cell);
    if ((value & QD_CELL_BLOCK) == 0 || qd_cell_shape(value) == QD_SHAPE_SOLID ||
        water_in(runtime, *flooded, cell) != 0)
        return;
    const uint32_t beside = water_in(runtime, *flooded, qd_point_step(cell, from));
    const uint32_t water = beside != 0 ? beside : water_in(runtime, *flooded, qd_point_step(cell, QD_NORTH));
    if (water != 0)
        qd_grid_set(flooded, cell, water);
}

QdGrid *qd_flood_new(const QdRuntime *runtime)
{
    const QdRect bounds = runtime->setting->bounds;
    QdGrid *flooded = qd_grid_new(bounds.width, bounds.height, 0);
    for (int32_t y = 0; y < bounds.height; y++) {
        for (int32_t x = 0; x < bounds.width; x++)
            soak(runtime, &flooded, (QdPoint){x, y}, QD_WEST);
        for (int32_t x = bounds.width - 1; x >= 0; x--)
            soak(runtime, &flooded, (QdPoint){x, y}, QD_EAST);
    }
    return flooded;
}
