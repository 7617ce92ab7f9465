#include "script/runtime-hash.h"

#include "base/checksum.h"
#include "script/cells.h"
#include "script/perform.h"
#include "script/touches.h"

static uint64_t add_what_is_pending(uint64_t hash, const QdRuntime *runtime)
{
    const QdGoalTally *tally = &runtime->tally;
    if (runtime->signals != 0)
        hash = qd_hash_add(hash, (int64_t)runtime->signals);
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        hash = QD_HASH(hash, runtime->circuits[i].wants_on, runtime->circuits[i].is_on,
                       runtime->circuits[i].until);
    for (guint i = 0; runtime->blasts != NULL && i < runtime->blasts->len; i++) {
        const QdBlast *blast = &g_array_index(runtime->blasts, QdBlast, i);
        hash = QD_HASH(hash, blast->at.x, blast->at.y, blast->range);
    }
    for (size_t i = 0; i < runtime->setting->n_goals; i++)
        hash = QD_HASH(hash, tally->reached[i], tally->foes, tally->survived, (int64_t)tally->heard);
    for (size_t i = 0; i < G_N_ELEMENTS(tally->collected); i++)
        hash = tally->collected[i] != 0 ? QD_HASH(hash, (int64_t)i, tally->collected[i]) : hash;
    return hash;
}

uint64_t qd_runtime_hash(uint64_t hash, const QdRuntime *runtime)
{
    if (runtime == NULL)
        return hash;
    for (guint i = 0; i < runtime->setting->program->shared->len; i++)
        hash = qd_hash_add(hash, runtime->shared[i]);
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE)
            continue;
        hash = QD_HASH(hash, actor->id, actor->body.x, actor->body.y, actor->velocity.x, actor->velocity.y,
                       actor->facing, qd_definition_state(actor->definition, actor->state->name));
        for (size_t i = 0; i < actor->definition->n_variables - actor->definition->n_newer_variables; i++)
            hash = qd_hash_add(hash, actor->variables[i]);
    }
    return add_what_is_pending(hash, runtime);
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
                   actor->animation, actor->animation_ticks, actor->queued_events, actor->spent_areas,
                   actor->placed, actor->becoming, actor->is_closing, actor->has_surrendered);
    hash =
        QD_HASH(hash, actor->body.x, actor->body.y, actor->body.width, actor->body.height, actor->velocity.x,
                actor->velocity.y, actor->previous.x, actor->previous.y, actor->home.x, actor->home.y,
                actor->moved_at, actor->drift, actor->layer, actor->stoppers, actor->facing);
    hash = QD_HASH(hash, actor->ground, actor->rider, actor->parent, actor->child, actor->owner);
    hash = QD_HASH(hash, actor->is_grounded, actor->is_faint, actor->is_jumping, actor->is_flung,
                   actor->coyote, actor->buffer, actor->dropping, actor->route, actor->leg, actor->cord,
                   actor->heading, actor->waypoint.x, actor->waypoint.y);
    hash = QD_HASH(hash, actor->is_asleep, actor->seat, actor->thrust, actor->impact);
    for (size_t i = 0; i < actor->definition->n_variables; i++)
        hash = qd_hash_add(hash, actor->variables[i]);
    return hash;
}

static uint64_t add_grid(uint64_t hash, const QdGrid *grid, uint32_t blank)
{
    QD_FOR_FILLED(cell, grid, qd_grid_bounds(grid), blank)
        hash = QD_HASH(hash, cell.x, cell.y, qd_grid_get(grid, cell));
    return hash;
}

uint64_t qd_runtime_checksum(uint64_t hash, const QdRuntime *runtime)
{
    if (runtime == NULL)
        return hash;
    hash = QD_HASH(add_what_is_pending(hash, runtime), (int64_t)runtime->random.state,
                   (int64_t)runtime->changes, runtime->tick, runtime->ticks_away, runtime->last_id,
                   runtime->next_switch, runtime->tally.most_foes);
    for (guint i = 0; i < runtime->setting->program->shared->len; i++)
        hash = qd_hash_add(hash, runtime->shared[i]);
    QD_FOR_ACTORS(actor, runtime)
        hash = add_actor(hash, actor);
    hash = add_grid(add_grid(hash, runtime->cells, qd_cell_at_rest(runtime, 0)), runtime->residents, 0);
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        hash = QD_HASH(hash, runtime->circuits[i].inputs, runtime->circuits[i].is_powered);
    for (guint i = 0; runtime->treads != NULL && i < runtime->treads->len; i++)
        hash = QD_HASH(hash, g_array_index(runtime->treads, QdTread, i).thing,
                       g_array_index(runtime->treads, QdTread, i).walker);
    for (size_t i = 0; i < runtime->n_faults; i++)
        hash = QD_HASH(add_definition(hash, runtime->faults[i].definition), runtime->faults[i].kind,
                       runtime->faults[i].line);
    return hash;
}
