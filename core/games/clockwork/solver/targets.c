#include "games/clockwork/solver/targets.h"

#include "games/clockwork/rooms.h"

static void list_room(GArray *targets, const QdRuntime *runtime, int32_t room)
{
    const QdRect bounds = runtime->setting->bounds;
    // Where the goals win by themselves, the game is over before any exit opens.
    const bool has_exits = !runtime->setting->goals_win;
    QD_FOR_ACTORS(actor, runtime) {
        const QdTarget target = {{room, qd_rect_clamp(bounds, qd_actor_cell(actor))},
                                 actor->handle,
                                 has_exits && actor->definition->can_win};
        if (actor->life == QD_ALIVE && actor->seat == 0 && (target.is_exit || actor->definition->can_score))
            g_array_append_val(targets, target);
    }
    QD_FOR_CELLS(cell, bounds) {
        const QdDefinition *block = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
        const QdTarget target = {{room, cell}, 0, has_exits && block->can_win};
        if (target.is_exit || block->can_score)
            g_array_append_val(targets, target);
    }
}

GArray *qd_clockwork_targets(const QdClockworkState *start)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(QdTarget));
    for (size_t i = 0; i < start->layout->n_rooms; i++)
        list_room(targets, qd_room_runtime(start, i), (int32_t)i);
    return targets;
}

GArray *qd_targets_exits(const GArray *targets)
{
    GArray *exits = g_array_new(FALSE, FALSE, sizeof(QdSpot));
    for (guint i = 0; i < targets->len; i++) {
        if (g_array_index(targets, QdTarget, i).is_exit)
            g_array_append_val(exits, g_array_index(targets, QdTarget, i).spot);
    }
    return exits;
}

bool qd_target_is_taken(const QdClockworkState *state, const QdTarget *target)
{
    const QdRuntime *runtime = qd_room_runtime(state, (size_t)target->spot.room);
    const QdActor *actor = qd_living_actor(runtime, target->actor);
    if (target->actor != 0)
        return actor == NULL || actor->state != qd_definition_rest(actor->definition);
    const uint32_t value = qd_grid_get(runtime->cells, target->spot.cell);
    return !qd_tile_type(runtime, value)->definition->can_score || (value & QD_CELL_BUSY) != 0;
}
