#include "games/clockwork/checksum.h"

#include "base/checksum.h"

uint64_t qd_clockwork_hash(const QdClockworkState *state)
{
    uint64_t hash = qd_hash_add(qd_hash_add(state->random.state ^ state->changes, state->tick), state->held);
    for (guint i = 0; i < state->setting->program->shared->len; i++)
        hash = qd_hash_add(hash, state->shared[i]);
    QD_FOR_ACTORS(actor, state) {
        if (actor->life != QD_ALIVE)
            continue;
        const int32_t fields[] = {actor->id,
                                  actor->body.x,
                                  actor->body.y,
                                  actor->velocity.x,
                                  actor->velocity.y,
                                  actor->facing,
                                  qd_definition_state(actor->definition, actor->state->name)};
        for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
            hash = qd_hash_add(hash, fields[i]);
        for (size_t i = 0; i < actor->definition->n_variables; i++)
            hash = qd_hash_add(hash, actor->variables[i]);
    }
    return hash;
}

// By name, since an address differs from one process to the next.
static uint64_t add_definition(uint64_t hash, const QdDefinition *definition)
{
    for (const char *at = definition->name; *at != '\0'; at++)
        hash = qd_hash_add(hash, (unsigned char)*at);
    return qd_hash_add(hash, definition->is_block);
}

static uint64_t add_actor(uint64_t hash, const QdActor *actor)
{
    // All that a vacant slot keeps is its handle, from which the next one is made.
    hash = QD_HASH(hash, actor->handle, actor->life);
    if (actor->life == QD_VACANT_SLOT)
        return hash;
    hash = add_definition(hash, actor->definition);
    hash = QD_HASH(hash, qd_definition_state(actor->definition, actor->state->name), actor->id, actor->ticks,
                   actor->animation, actor->animation_ticks, actor->queued_events, actor->spent_areas);
    hash =
        QD_HASH(hash, actor->body.x, actor->body.y, actor->body.width, actor->body.height, actor->velocity.x,
                actor->velocity.y, actor->previous.x, actor->previous.y, actor->home.x, actor->home.y,
                actor->moved_at, actor->drift, actor->layer, actor->stoppers, actor->facing);
    hash = QD_HASH(hash, actor->ground, actor->rider, actor->parent, actor->child, actor->owner);
    hash = QD_HASH(hash, actor->is_grounded, actor->is_faint, actor->is_jumping, actor->is_flung,
                   actor->coyote, actor->buffer, actor->dropping, actor->route, actor->leg, actor->cord);
    for (size_t i = 0; i < actor->definition->n_variables; i++)
        hash = qd_hash_add(hash, actor->variables[i]);
    return hash;
}

uint64_t qd_clockwork_checksum(const QdClockworkState *state)
{
    uint64_t hash = QD_HASH(0, (int64_t)state->random.state, (int64_t)state->changes, state->tick,
                            state->last_id, state->hero, state->held, state->pressed, state->has_won,
                            state->has_had_hearts, state->previous_gears);
    for (guint i = 0; i < state->setting->program->shared->len; i++)
        hash = qd_hash_add(hash, state->shared[i]);
    QD_FOR_ACTORS(actor, state)
        hash = add_actor(hash, actor);
    QD_FOR_FILLED(cell, state->cells, state->setting->bounds, qd_cell_at_rest(state, 0))
        hash = QD_HASH(hash, cell.x, cell.y, qd_grid_get(state->cells, cell));
    for (size_t i = 0; i < state->n_faults; i++)
        hash = QD_HASH(add_definition(hash, state->faults[i].definition), state->faults[i].kind,
                       state->faults[i].line);
    return hash;
}
