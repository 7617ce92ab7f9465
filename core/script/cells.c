#include "script/cells.h"

#include "base/work.h"
#include "script/fault.h"
#include "script/interpreter.h"

uint32_t qd_cell_at_rest(const QdRuntime *runtime, uint32_t block)
{
    return block | (uint32_t)qd_tile_type(runtime, block)->shape << QD_CELL_SHAPE_SHIFT;
}

uint32_t qd_runtime_block_named(const QdRuntime *runtime, QdName type)
{
    uint32_t block = 0;
    while (qd_tile_type(runtime, block)->type != type)
        block++;
    const QdDefinition *definition = qd_tile_type(runtime, block)->definition;
    // A hidden type stands for the designer's block whose behaviour it is.
    for (uint32_t own = block + 1;
         definition != NULL && definition->is_hidden && own < runtime->setting->blocks->len; own++) {
        if (qd_tile_type(runtime, own)->type == type)
            return own;
    }
    return block;
}

static uint32_t block_in(const QdRuntime *runtime, QdPoint cell)
{
    return qd_grid_get(runtime->cells, cell) & QD_CELL_BLOCK;
}

QdActor *qd_cell_resident(const QdRuntime *runtime, QdPoint cell)
{
    return qd_living_actor(runtime, (QdHandle)qd_grid_get(runtime->residents, cell));
}

// A write that changes nothing would still copy a shared part of the grid.
static void update(QdGrid **grid, QdPoint cell, uint32_t value)
{
    if (qd_grid_get(*grid, cell) != value)
        qd_grid_set(grid, cell, value);
}

static void leave_at_rest(QdRuntime *runtime, QdPoint cell, uint32_t block)
{
    const QdDefinition *definition = qd_tile_type(runtime, block)->definition;
    update(&runtime->cells, cell, qd_cell_at_rest(runtime, block));
    update(&runtime->residents, cell, definition != NULL && definition->hears != 0 ? QD_NO_RESIDENT : 0);
}

QdActor *qd_cell_wake(QdRuntime *runtime, QdPoint cell)
{
    const QdTileType *tile = qd_tile_type(runtime, block_in(runtime, cell));
    QdActor *actor = tile->definition->is_lasting ? qd_cell_resident(runtime, cell) : NULL;
    if (actor != NULL)
        return actor;
    actor = qd_actor_new(runtime, tile->definition, qd_feet_in_cell(cell));
    if (actor == NULL) {
        qd_runtime_fault(runtime, (QdFault){QD_TOO_MANY_SPAWNS, tile->definition, tile->definition->line});
        return NULL;
    }
    qd_work_add(1, 80);
    memcpy(actor->variables, tile->variables, sizeof actor->variables);
    return actor;
}

static bool keeps_time(const QdTileType *tile)
{
    const GArray *poses = qd_definition_rest(tile->definition)->poses;
    return (tile->triggers & QD_CLOCK_TRIGGERS) != 0 ||
           (poses->len > 0 && g_array_index(poses, QdPose, 0).condition != 0);
}

bool qd_tile_starts_awake(const QdTileType *tile)
{
    return tile->definition != NULL && tile->definition->is_lasting &&
           (keeps_time(tile) || (tile->triggers >> QD_ON_ENTER & 1) != 0);
}

void qd_block_settle(QdRuntime *runtime, QdActor *actor)
{
    if (actor->life != QD_ALIVE)
        return;
    const QdPoint cell = qd_actor_cell(actor);
    const QdTileType *tile = qd_tile_type(runtime, block_in(runtime, cell));
    if (actor->state == qd_definition_rest(actor->definition) && actor->becoming == 0 && !actor->is_closing &&
        actor->ticks >= 0 && actor->queued_events == 0 && !actor->is_faint && actor->facing > 0 &&
        actor->heading == 0 && !keeps_time(tile) &&
        memcmp(actor->variables, tile->variables, sizeof actor->variables) == 0) {
        leave_at_rest(runtime, cell, block_in(runtime, cell));
        qd_actor_vacate(runtime, actor);
        return;
    }
    update(&runtime->cells, cell, qd_grid_get(runtime->cells, cell) | QD_CELL_BUSY);
    update(&runtime->residents, cell, (uint32_t)actor->handle);
}

void qd_cell_trigger(QdRuntime *runtime, QdPoint cell, int32_t trigger, QdName name, QdHandle other)
{
    const QdTileType *tile = qd_tile_type(runtime, block_in(runtime, cell));
    const QdActor *resident = qd_cell_resident(runtime, cell);
    if (((resident != NULL ? resident->state->triggers : tile->triggers) >> trigger & 1) == 0)
        return;
    qd_actors_reserve(runtime, QD_ROOM_FOR_A_BLOCK);
    QdActor *actor = qd_cell_wake(runtime, cell);
    if (actor == NULL)
        return;
    qd_actor_trigger(&(QdActorContext){runtime, actor, other}, trigger, name);
    qd_block_settle(runtime, actor);
}

// The block that a state is like, where that is not the cell's own.
static uint32_t acting_block(const QdRuntime *runtime, uint32_t block, const QdScriptState *state)
{
    const QdDefinition *definition = qd_tile_type(runtime, block)->definition;
    if (state->like == qd_definition_rest(definition)->like)
        return block;
    return state->like != NULL ? qd_runtime_block_named(runtime, state->like) : 0;
}

bool qd_block_reshape(QdRuntime *runtime, QdActor *actor, const QdScriptState *state)
{
    const QdPoint cell = qd_actor_cell(actor);
    const uint32_t block = block_in(runtime, cell);
    const bool is_lasting = actor->definition->is_lasting;
    const bool is_busy = is_lasting || state != qd_definition_rest(actor->definition);
    const uint32_t value =
        block | (uint32_t)state->shape << QD_CELL_SHAPE_SHIFT | (is_busy ? QD_CELL_BUSY : 0);
    const bool is_done =
        runtime->host->change_cell(runtime, cell, value, acting_block(runtime, block, state));
    if (is_done)
        qd_grid_set(&runtime->cells, cell, value);
    actor->is_closing = is_lasting && !is_done;
    return is_done || is_lasting;
}

// Its `on enter` waits for its first update.
static void start_block(QdRuntime *runtime, QdPoint cell)
{
    QdActor *actor = qd_tile_starts_awake(qd_tile_type(runtime, block_in(runtime, cell)))
                         ? qd_cell_wake(runtime, cell)
                         : NULL;
    if (actor == NULL)
        return;
    actor->ticks = -1;
    qd_block_settle(runtime, actor);
}

static bool replace(QdRuntime *runtime, QdActor *actor, uint32_t block)
{
    const QdPoint cell = qd_actor_cell(actor);
    if (!runtime->host->change_cell(runtime, cell, qd_cell_at_rest(runtime, block), block)) {
        actor->becoming = (uint16_t)(actor->definition->is_lasting ? block + 1 : 0);
        return false;
    }
    leave_at_rest(runtime, cell, block);
    qd_actor_discard(runtime, actor);
    start_block(runtime, cell);
    return true;
}

static void note_change(QdRuntime *runtime, uint64_t hash)
{
    runtime->changes += hash;
    runtime->n_changes += runtime->n_changes < INT16_MAX;
}

void qd_block_become(QdRuntime *runtime, QdActor *actor, uint32_t block)
{
    if (actor->life == QD_ALIVE && replace(runtime, actor, block))
        note_change(runtime, qd_hash_add(qd_hash_add(block, actor->body.x), actor->body.y));
}

void qd_block_remove(QdRuntime *runtime, QdActor *actor)
{
    if (actor->life != QD_ALIVE)
        return;
    const QdDefinition *definition = actor->definition;
    if (!replace(runtime, actor, 0) && !definition->is_lasting)
        qd_actor_discard(runtime, actor);
    if (definition->is_lasting || (definition->traits & definition->vocabulary->staying_trait) != 0)
        note_change(runtime, qd_hash_add((uint64_t)actor->body.x, actor->body.y));
}

void qd_block_retry(QdRuntime *runtime, QdActor *actor)
{
    if (actor->becoming != 0)
        qd_block_become(runtime, actor, actor->becoming - 1U);
    else if (actor->is_closing)
        qd_block_reshape(runtime, actor, actor->state);
}

void qd_runtime_replace_cell(QdRuntime *runtime, QdPoint cell, uint32_t block)
{
    QdActor *resident = qd_cell_resident(runtime, cell);
    if (resident != NULL)
        qd_actor_discard(runtime, resident);
    leave_at_rest(runtime, cell, block);
}

uint32_t qd_cell_acting_block(const QdRuntime *runtime, QdPoint cell)
{
    const uint32_t block = block_in(runtime, cell);
    const QdActor *resident = qd_cell_resident(runtime, cell);
    return resident != NULL ? acting_block(runtime, block, resident->state) : block;
}
