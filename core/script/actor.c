#include "script/actor.h"

void qd_actors_reserve(QdRuntime *runtime, size_t more)
{
    runtime->room = MAX(runtime->room, runtime->n_actors + more);
    if (runtime->capacity >= runtime->room)
        return;
    runtime->capacity = runtime->room + runtime->n_actors / 4;
    runtime->actors = g_renew(QdActor, runtime->actors, runtime->capacity);
}

QdActor *qd_actor_new(QdRuntime *runtime, const QdDefinition *definition, QdPoint feet)
{
    while (runtime->first_vacant < runtime->n_actors &&
           runtime->actors[runtime->first_vacant].life != QD_VACANT_SLOT)
        runtime->first_vacant++;
    const size_t slot = runtime->first_vacant;
    if (slot >= MIN(runtime->room, runtime->setting->max_actors))
        return NULL;
    QdActor *actor = &runtime->actors[slot];
    const uint32_t tenant = slot < runtime->n_actors ? (uint32_t)actor->handle >> QD_SLOT_BITS : 0;
    runtime->n_actors = MAX(runtime->n_actors, slot + 1);
    *actor = (QdActor){
        definition,
        qd_definition_rest(definition),
        qd_body_at(definition, feet),
        .handle = (QdHandle)((tenant % (INT32_MAX >> QD_SLOT_BITS) + 1) << QD_SLOT_BITS | slot),
        .id = definition->is_block ? 0 : ++runtime->last_id,
        .moved_at = runtime->tick,
        .animation = -1,
        .layer = definition->layer,
        .home = feet,
        .life = QD_ALIVE,
        .stoppers = UINT8_MAX,
        .facing = 1,
        .placed = -1,
        .route = -1,
        .waypoint = qd_feet_in_cell(qd_cell_of_place((QdPoint){feet.x, feet.y - QD_SCRIPT_CELL / 2}))};
    actor->previous = (QdPoint){actor->body.x, actor->body.y};
    for (size_t i = 0; i < definition->n_variables; i++)
        actor->variables[i] = definition->variables[i].start;
    return actor;
}

void qd_actor_vacate(QdRuntime *runtime, QdActor *actor)
{
    actor->life = QD_VACANT_SLOT;
    runtime->first_vacant = MIN(runtime->first_vacant, (size_t)(actor - runtime->actors));
}

void qd_actor_detach(QdRuntime *runtime, QdActor *actor)
{
    QdActor *parent = qd_actor(runtime, actor->parent);
    if (parent != NULL && parent->child == actor->handle)
        parent->child = 0;
    actor->parent = 0;
}

bool qd_actor_attach(QdRuntime *runtime, QdActor *actor, QdActor *parent)
{
    const QdActor *above = parent;
    do {
        if (above == actor || --runtime->work < 0)
            return false;
        above = qd_actor(runtime, above->parent);
    } while (above != NULL);
    qd_actor_detach(runtime, actor);
    actor->parent = parent->handle;
    parent->child = actor->handle;
    return true;
}

void qd_actor_discard(QdRuntime *runtime, QdActor *actor)
{
    qd_actor_detach(runtime, actor);
    actor->life = QD_DISCARDED;
    actor->moved_at = runtime->tick;
}

static const GArray *route_of(const QdRuntime *runtime, const QdActor *actor)
{
    return actor->route >= 0 ? runtime->setting->routes->pdata[actor->route] : NULL;
}

// The legs of the way back follow those of the way there.
bool qd_actor_next_corner(const QdRuntime *runtime, const QdActor *actor, QdPoint *corner)
{
    const GArray *route = route_of(runtime, actor);
    if (route == NULL || route->len < 2)
        return false;
    const int32_t last = (int32_t)route->len - 1;
    const int32_t index = actor->leg + 1;
    *corner = g_array_index(route, QdPoint, index <= last ? index : 2 * last - index);
    return true;
}

void qd_actor_pass_corner(const QdRuntime *runtime, QdActor *actor)
{
    const GArray *route = route_of(runtime, actor);
    const QdPoint *points = (const QdPoint *)route->data;
    const int32_t last = MAX((int32_t)route->len - 1, 1);
    const int32_t index = actor->leg + 1;
    actor->leg =
        qd_point_equal(points[0], points[last]) && index % last == 0 ? index - last : index % (2 * last);
}

void qd_actor_turn_back(const QdRuntime *runtime, QdActor *actor)
{
    actor->leg = 2 * ((int32_t)route_of(runtime, actor)->len - 1) - 1 - actor->leg;
}
