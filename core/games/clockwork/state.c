#include "games/clockwork/state.h"

#include "level/query.h"
#include "path/work.h"
#include "script/compiler.h"

enum {
    /// The instructions that a tick may run, and how many more each actor brings.
    WORK_A_TICK = 200000,
    WORK_AN_ACTOR = 400,
};

G_STATIC_ASSERT(QD_MAX_OBJECTS + QD_MAX_SPAWNED < 1 << QD_SLOT_BITS);

static void read_variables(const QdDefinition *definition, const QdItem *item,
                           int32_t variables[QD_MAX_VARIABLES])
{
    for (size_t i = 0; i < definition->n_variables; i++)
        variables[i] = definition->variables[i].start;
    for (QdPropertyList at = qd_item_own_properties(item); *at != NULL; at++) {
        int64_t value = qd_item_number(item, *at);
        if ((*at)->type == QD_TYPE_DIRECTION)
            value = value == QD_WEST ? -1 : 1;
        variables[qd_definition_variable(definition, (*at)->name)] =
            (int32_t)((*at)->type == QD_TYPE_FIXED ? value : value * QD_FIXED_ONE);
    }
}

static void clear_setting(void *data)
{
    QdSetting *setting = data;
    qd_program_unref(setting->program);
    g_array_unref(setting->blocks);
    g_ptr_array_unref(setting->routes);
}

static QdSetting *setting_new(const QdLevel *level)
{
    QdSetting *setting = g_atomic_rc_box_new0(QdSetting);
    *setting = (QdSetting){qd_level_program(level, NULL), qd_level_bounds(level),
                           g_array_new(FALSE, FALSE, sizeof(QdTileType)),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                           qd_level_count(level, QD_OBJECTS) + QD_MAX_SPAWNED};
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        QdTileType tile = {qd_program_find(setting->program, block->type->name, true)};
        const QdScriptState *rest = &g_array_index(tile.definition->states, QdScriptState, 0);
        tile.shape = rest->shape;
        tile.feels = (rest->triggers >> QD_ON_HIT & 1) != 0;
        read_variables(tile.definition, &block->item, tile.variables);
        g_array_append_val(setting->blocks, tile);
    }
    return setting;
}

uint32_t qd_cell_at_rest(const QdClockworkState *state, uint32_t block)
{
    return block | (uint32_t)qd_tile_type(state, block)->shape << QD_CELL_SHAPE_SHIFT;
}

static void read_cells(QdClockworkState *state, const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    gunichar last = QD_EMPTY;
    uint32_t value = qd_cell_at_rest(state, 0);
    state->cells = qd_grid_new(bounds.width, bounds.height, value);
    QD_FOR_CELLS(cell, bounds) {
        const gunichar symbol = symbols[qd_rect_index(bounds, cell)];
        if (symbol != last)
            value = qd_cell_at_rest(state, (uint32_t)qd_level_index_of(
                                               level, QD_BLOCKS, qd_level_block(level, symbol)->item.key));
        last = symbol;
        if (symbol != QD_EMPTY)
            qd_grid_set(&state->cells, cell, value);
    }
}

static void make_room(QdClockworkState *state, size_t more)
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

static int32_t add_route(QdSetting *setting, const QdActor *actor, const char *text)
{
    GArray *points = qd_path_parse(text);
    g_array_prepend_val(points, ((QdPoint){0, 0}));
    for (guint i = 0; i < points->len; i++) {
        QdPoint *point = &g_array_index(points, QdPoint, i);
        *point = (QdPoint){actor->body.x + point->x * QD_CLOCKWORK_CELL,
                           actor->body.y + point->y * QD_CLOCKWORK_CELL};
    }
    g_ptr_array_add(setting->routes, points);
    return (int32_t)setting->routes->len - 1;
}

static void read_references(QdActor *actor, const QdObject *object, QdSetting *setting, GHashTable *by_id)
{
    for (QdPropertyList at = object->type->properties; *at != NULL; at++) {
        int32_t *variable = &actor->variables[qd_definition_variable(actor->definition, (*at)->name)];
        if ((*at)->type == QD_TYPE_LINK)
            *variable = GPOINTER_TO_INT(g_hash_table_lookup(by_id, qd_item_text(&object->item, *at)));
        else if ((*at)->type == QD_TYPE_PATH && actor->route < 0)
            actor->route = add_route(setting, actor, qd_item_text(&object->item, *at));
        else if ((*at)->type == QD_TYPE_DIRECTION &&
                 *at == qd_properties_of_type(object->type->properties, QD_TYPE_DIRECTION))
            actor->facing = *variable < 0 ? -1 : 1;
    }
}

static void read_objects(QdClockworkState *state, QdSetting *setting, const QdLevel *level)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    make_room(state, qd_level_count(level, QD_OBJECTS) + QD_MAX_SPAWNS_A_TICK);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        QdActor *actor = qd_actor_new(state, qd_program_find(setting->program, object->type->name, false),
                                      qd_feet_in_cell(qd_rect_clamp(setting->bounds, object->cell)));
        g_assert(actor != NULL);
        read_variables(actor->definition, &object->item, actor->variables);
        if (qd_item_has(&object->item, &qd_prop_id))
            g_hash_table_insert(by_id, (char *)qd_item_text(&object->item, &qd_prop_id),
                                GINT_TO_POINTER(actor->handle));
        if ((actor->definition->casts & QD_CAST_HERO) != 0) {
            state->hero = actor->handle;
            state->shared[QD_SHARED_START_X] = actor->home.x;
            state->shared[QD_SHARED_START_Y] = actor->home.y;
        }
    }
    for (size_t i = 0; i < state->n_actors; i++)
        read_references(&state->actors[i], qd_level_get(level, QD_OBJECTS, i), setting, by_id);
}

static void begin_tick(QdClockworkState *state)
{
    make_room(state, QD_MAX_SPAWNS_A_TICK);
    state->previous_gears = state->shared[QD_SHARED_GEARS];
    state->has_had_hearts |= state->shared[QD_SHARED_HEARTS] > 0;
    state->spawns = 0;
    state->work = WORK_A_TICK + WORK_AN_ACTOR * (int64_t)state->n_actors;
    state->n_events = 0;
    qd_actor_index_build(state);
}

QdClockworkState *qd_clockwork_state_new(const QdLevel *level, uint64_t seed)
{
    QdClockworkState *state = g_new0(QdClockworkState, 1);
    QdSetting *setting = setting_new(level);
    state->setting = setting;
    state->random = qd_random_new(seed, QD_STREAM_RULES);
    read_cells(state, level);
    read_objects(state, setting, level);
    begin_tick(state);
    const size_t placed = state->n_actors;
    for (size_t i = 0; i < placed; i++)
        qd_actor_begin(state, &state->actors[i]);
    return state;
}

QdClockworkState *qd_clockwork_state_copy(const QdClockworkState *state)
{
    QdClockworkState *copy = g_memdup2(state, sizeof *state);
    copy->setting = g_atomic_rc_box_acquire((QdSetting *)state->setting);
    copy->cells = qd_grid_ref(state->cells);
    copy->actors = g_memdup2(state->actors, state->n_actors * sizeof *state->actors);
    qd_work_add((int64_t)state->n_actors, 20);
    copy->capacity = state->n_actors;
    copy->index = NULL;
    copy->journal = NULL;
    return copy;
}

void qd_clockwork_state_free(QdClockworkState *state)
{
    g_atomic_rc_box_release_full((QdSetting *)state->setting, clear_setting);
    qd_grid_unref(state->cells);
    qd_actor_index_free(state->index);
    g_free(state->actors);
    g_free(state);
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

// A parent moves before what is attached to it, however long the chain.
static void move_in_order(QdClockworkState *state, QdActor *actor, GPtrArray **chain)
{
    const QdActor *parent = qd_living_actor(state, actor->parent);
    if (parent == NULL || parent->moved_at == state->tick) {
        qd_actor_move(state, actor);
        return;
    }
    if (*chain == NULL)
        *chain = g_ptr_array_new();
    for (; actor != NULL && actor->moved_at != state->tick; actor = qd_living_actor(state, actor->parent))
        g_ptr_array_add(*chain, actor);
    while ((*chain)->len > 0)
        qd_actor_move(state, g_ptr_array_steal_index(*chain, (*chain)->len - 1));
}

// Whatever can be stood on moves first, and takes its riders along.
static void move_all(QdClockworkState *state)
{
    g_autoptr(GPtrArray) chain = NULL;
    for (int pass = 0; pass < 2; pass++) {
        QD_FOR_ACTORS(actor, state) {
            if (actor->life == QD_ALIVE && actor->moved_at != state->tick &&
                (pass == 1 || actor->state->shape != QD_SHAPE_NONE))
                move_in_order(state, actor, &chain);
        }
    }
}

void qd_clockwork_step(QdClockworkState *state, uint32_t held, uint32_t pressed)
{
    state->held = held;
    state->pressed = pressed;
    state->old_faults = state->tick > 0 ? state->n_faults : 0;
    state->tick++;
    QD_FOR_ACTORS(actor, state) {
        actor->previous = (QdPoint){actor->body.x, actor->body.y};
        if (actor->life == QD_DISCARDED && actor->moved_at < state->tick - 1)
            qd_actor_vacate(state, actor);
    }
    begin_tick(state);
    const int64_t allowed = state->work;
    move_all(state);
    const size_t present = state->n_actors;
    for (size_t i = 0; i < present; i++)
        qd_actor_think(state, &state->actors[i]);
    for (size_t i = 0; i < present; i++) {
        qd_clockwork_touch_blocks(state, &state->actors[i]);
        qd_clockwork_find_contacts(state, &state->actors[i]);
    }
    qd_work_add((int64_t)state->n_actors, 90);
    qd_work_add(allowed - MAX(state->work, 0), 7);
    const QdDefinition *newest = present > 0 ? state->actors[present - 1].definition : NULL;
    if (newest != NULL && qd_actor_index_is_spent(state->index))
        qd_clockwork_fault(state, (QdFault){QD_TOO_MUCH_WORK, newest, newest->line});
}
