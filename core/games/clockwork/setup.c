#include "games/clockwork/setup.h"

#include "base/work.h"
#include "games/clockwork/index.h"
#include "games/clockwork/interpreter.h"
#include "games/clockwork/step.h"
#include "level/query.h"
#include "script/compiler.h"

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
    qd_actors_reserve(state, qd_level_count(level, QD_OBJECTS) + QD_MAX_SPAWNS_A_TICK);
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

QdClockworkState *qd_clockwork_state_new(const QdLevel *level, uint64_t seed)
{
    QdClockworkState *state = g_new0(QdClockworkState, 1);
    QdSetting *setting = setting_new(level);
    state->setting = setting;
    state->random = qd_random_new(seed, QD_STREAM_RULES);
    read_cells(state, level);
    read_objects(state, setting, level);
    qd_clockwork_begin_tick(state);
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
