#include "games/clockwork/state.h"

#include "base/work.h"
#include "script/compiler.h"

G_STATIC_ASSERT(QD_MAX_OBJECTS + QD_MAX_SPAWNED < 1 << QD_SLOT_BITS);

uint32_t qd_cell_at_rest(const QdClockworkState *state, uint32_t block)
{
    return block | (uint32_t)qd_tile_type(state, block)->shape << QD_CELL_SHAPE_SHIFT;
}

void qd_actors_reserve(QdClockworkState *state, size_t more)
{
    if (state->capacity >= state->n_actors + more)
        return;
    state->capacity = state->n_actors + more + state->n_actors / 4;
    state->actors = g_renew(QdActor, state->actors, state->capacity);
}

QdActor *qd_actor_new(QdClockworkState *state, const QdDefinition *definition, QdPoint feet)
{
    while (state->first_vacant < state->n_actors && state->actors[state->first_vacant].life != QD_VACANT_SLOT)
        state->first_vacant++;
    const size_t slot = state->first_vacant;
    if (slot == MIN(state->capacity, state->setting->max_actors))
        return NULL;
    QdActor *actor = &state->actors[slot];
    const uint32_t tenant = slot < state->n_actors ? (uint32_t)actor->handle >> QD_SLOT_BITS : 0;
    state->n_actors = MAX(state->n_actors, slot + 1);
    *actor =
        (QdActor){definition,
                  &g_array_index(definition->states, QdScriptState, 0),
                  qd_body_at(definition, feet),
                  .handle = (QdHandle)((tenant % (INT32_MAX >> QD_SLOT_BITS) + 1) << QD_SLOT_BITS | slot),
                  .id = definition->is_block ? 0 : ++state->last_id,
                  .moved_at = state->tick,
                  .animation = -1,
                  .layer = definition->layer,
                  .home = feet,
                  .life = QD_ALIVE,
                  .stoppers = QD_BY_EVERYTHING,
                  .facing = 1,
                  .route = -1};
    actor->previous = (QdPoint){actor->body.x, actor->body.y};
    for (size_t i = 0; i < definition->n_variables; i++)
        actor->variables[i] = definition->variables[i].start;
    return actor;
}

QdPoint qd_cell_of_block(const QdActor *actor)
{
    return (QdPoint){actor->body.x / QD_CLOCKWORK_CELL, actor->body.y / QD_CLOCKWORK_CELL};
}

// Every actor is looked at, not the index: one may have been spawned or put here in this very tick.
static bool is_anyone_inside(const QdClockworkState *state, QdRect box)
{
    qd_work_add((int64_t)state->n_actors, 3);
    QD_FOR_ACTORS(other, state) {
        if (other->life == QD_ALIVE && !other->definition->is_block && qd_rect_overlaps(other->body, box))
            return true;
    }
    return false;
}

bool qd_cell_change(QdClockworkState *state, const QdActor *actor, uint32_t cell)
{
    const uint32_t old = qd_grid_get(state->cells, qd_cell_of_block(actor));
    if (qd_shape_has_volume(qd_cell_shape(cell)) && (cell & ~QD_CELL_BUSY) != (old & ~QD_CELL_BUSY) &&
        is_anyone_inside(state, actor->body))
        return false;
    qd_grid_set(&state->cells, qd_cell_of_block(actor), cell);
    return true;
}

void qd_actor_vacate(QdClockworkState *state, QdActor *actor)
{
    actor->life = QD_VACANT_SLOT;
    state->first_vacant = MIN(state->first_vacant, (size_t)(actor - state->actors));
}

void qd_actor_detach(QdClockworkState *state, QdActor *actor)
{
    QdActor *parent = qd_actor(state, actor->parent);
    if (parent != NULL && parent->child == actor->handle)
        parent->child = 0;
    actor->parent = 0;
}

bool qd_actor_attach(QdClockworkState *state, QdActor *actor, QdActor *parent)
{
    const QdActor *above = parent;
    do {
        if (above == actor || --state->work < 0)
            return false;
        above = qd_actor(state, above->parent);
    } while (above != NULL);
    qd_actor_detach(state, actor);
    actor->parent = parent->handle;
    parent->child = actor->handle;
    return true;
}

void qd_actor_remove(QdClockworkState *state, QdActor *actor)
{
    if (actor->life != QD_ALIVE)
        return;
    if (actor->definition->is_block) {
        qd_cell_change(state, actor, qd_cell_at_rest(state, 0));
        state->changes += qd_hash_add((uint64_t)actor->body.x, actor->body.y) *
                          qd_has_trait(actor->definition, QD_TRAIT_STAYS);
    }
    qd_actor_detach(state, actor);
    actor->life = QD_DISCARDED;
    actor->moved_at = state->tick;
}
