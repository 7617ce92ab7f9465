#include "script/setup.h"

#include "base/intern.h"
#include "level/markers.h"
#include "level/query.h"
#include "level/wires.h"
#include "script/cells.h"
#include "script/compiler.h"
#include "script/goals.h"
#include "script/interpreter.h"
#include "script/power.h"
#include "script/variables.h"

G_STATIC_ASSERT(QD_MAX_OBJECTS + QD_MAX_SPAWNED + QD_MAX_LIVE_CELLS < 1 << QD_SLOT_BITS);

bool qd_level_needs_runtime(const QdLevel *level)
{
    return qd_level_count(level, QD_SCRIPTS) > 0 || qd_level_has_goals(level) || qd_level_has_wires(level);
}

static void read_variables(QdSetting *setting, const QdDefinition *definition, const QdItem *item,
                           int32_t variables[QD_MAX_VARIABLES])
{
    for (size_t i = 0; i < definition->n_variables; i++)
        variables[i] = definition->variables[i].start;
    for (guint i = 0; i < definition->properties->len; i++) {
        const QdProperty *property = &g_array_index(definition->properties, QdProperty, i);
        int32_t *variable = &variables[qd_definition_variable(definition, property->name)];
        if (property->type != QD_TYPE_TEXT) {
            *variable =
                qd_property_script_value(definition->vocabulary, property, qd_item_number(item, property));
        } else if (qd_item_has(item, property) && setting->texts->len < INT32_MAX / QD_FIXED_ONE - 1) {
            *variable = qd_text_value(setting->texts->len);
            g_ptr_array_add(setting->texts, g_strdup(qd_item_text(item, property)));
        }
    }
}

static QdSetting *setting_new(const QdLevel *level)
{
    QdSetting *setting = g_atomic_rc_box_new0(QdSetting);
    *setting = (QdSetting){qd_level_program(level, NULL),
                           qd_level_bounds(level),
                           g_array_new(FALSE, FALSE, sizeof(QdTileType)),
                           g_array_new(FALSE, FALSE, sizeof(QdPlaced)),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                           g_ptr_array_new_with_free_func(g_free),
                           .max_actors = QD_MAX_SPAWNED,
                           .terminals = g_array_new(FALSE, FALSE, sizeof(QdTerminal)),
                           .outputs = g_array_new(FALSE, FALSE, sizeof(guint)),
                           .wired_cells = g_array_new(FALSE, FALSE, sizeof(QdPoint))};
    const QdProgram *program = setting->program;
    for (guint i = 0; i < program->texts->len; i++)
        g_ptr_array_add(setting->texts, g_strdup(program->texts->pdata[i]));
    bool has_lasting = false;
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        *(definition->is_block ? &setting->blocks_feel : &setting->objects_feel) |= definition->feels;
        setting->has_walkers |= definition->casts != 0;
        has_lasting |= definition->is_lasting;
    }
    setting->max_actors += has_lasting ? QD_MAX_LIVE_CELLS : 0;
    g_assert(qd_level_count(level, QD_BLOCKS) <= QD_CELL_BLOCK);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdName name = qd_intern(block->type->name);
        QdTileType tile = {qd_program_find(program, name, true), name};
        if (tile.definition != NULL) {
            tile.shape = qd_definition_rest(tile.definition)->shape;
            tile.triggers = qd_definition_rest(tile.definition)->triggers;
            read_variables(setting, tile.definition, &block->item, tile.variables);
            tile.side = qd_block_side(block);
        }
        g_array_append_val(setting->blocks, tile);
    }
    return setting;
}

static void read_cells(QdRuntime *runtime, QdSetting *setting, const QdLevel *level)
{
    const QdRect bounds = setting->bounds;
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    gunichar last = 0;
    uint32_t value = 0;
    bool is_live = false;
    runtime->cells = qd_grid_new(bounds.width, bounds.height, qd_cell_at_rest(runtime, 0));
    runtime->residents = qd_grid_new(bounds.width, bounds.height, 0);
    QD_FOR_CELLS(cell, bounds) {
        const gunichar symbol = symbols[qd_rect_index(bounds, cell)];
        if (symbol != last) {
            value = qd_cell_at_rest(runtime, (uint32_t)qd_level_index_of(
                                                 level, QD_BLOCKS, qd_level_block(level, symbol)->item.key));
            const QdTileType *tile = qd_tile_type(runtime, value);
            is_live =
                qd_tile_starts_awake(tile) || (tile->definition != NULL && tile->definition->hears != 0);
        }
        last = symbol;
        if (symbol != QD_EMPTY)
            qd_grid_set(&runtime->cells, cell, value);
        if (is_live && setting->n_live_cells++ < QD_MAX_LIVE_CELLS)
            qd_grid_set(&runtime->residents, cell, QD_NO_RESIDENT);
    }
}

static int32_t add_route(QdSetting *setting, const QdActor *actor, const char *text)
{
    GArray *points = qd_path_parse(text);
    g_array_prepend_val(points, ((QdPoint){0, 0}));
    for (guint i = 0; i < points->len; i++) {
        QdPoint *point = &g_array_index(points, QdPoint, i);
        *point =
            (QdPoint){actor->body.x + point->x * QD_SCRIPT_CELL, actor->body.y + point->y * QD_SCRIPT_CELL};
    }
    g_ptr_array_add(setting->routes, points);
    return (int32_t)setting->routes->len - 1;
}

static void face(QdActor *actor, int32_t direction)
{
    const bool is_top_down = actor->definition->vocabulary->is_top_down;
    actor->heading = is_top_down ? direction : 0;
    actor->facing = (int8_t)((is_top_down ? direction == QD_PIXELS(180) : direction < 0) ? -1 : 1);
}

static void read_references(QdActor *actor, const QdObject *object, QdSetting *setting, GHashTable *by_id)
{
    for (QdPropertyList at = object->type->properties; *at != NULL; at++) {
        int32_t *variable = &actor->variables[qd_definition_variable(actor->definition, (*at)->name)];
        if ((*at)->type == QD_TYPE_LINK)
            *variable = GPOINTER_TO_INT(g_hash_table_lookup(by_id, qd_item_text(&object->item, *at)));
        else if ((*at)->type == QD_TYPE_PATH && !(*at)->is_area && actor->route < 0)
            actor->route = add_route(setting, actor, qd_item_text(&object->item, *at));
        else if (*at == qd_properties_of_type(object->type->properties, QD_TYPE_DIRECTION))
            face(actor, *variable);
    }
}

static QdPlaced place(QdRuntime *runtime, QdSetting *setting, const QdObject *object)
{
    if (object->type->signature == NULL)
        return (QdPlaced){0, -1};
    setting->max_actors++;
    QdActor *actor = qd_actor_new(runtime, qd_program_find(setting->program, object->type->name, false),
                                  qd_feet_in_cell(qd_rect_clamp(setting->bounds, object->cell)));
    g_assert(actor != NULL);
    actor->placed = (int32_t)setting->placed->len;
    read_variables(setting, actor->definition, &object->item, actor->variables);
    const QdRect area = qd_object_type_area(object->type) != NULL
                            ? qd_rect_intersect(qd_object_area(object), setting->bounds)
                            : (QdRect){0};
    return (QdPlaced){actor->handle, -1, qd_rect_scale(area, QD_SCRIPT_CELL)};
}

static void read_objects(QdRuntime *runtime, QdSetting *setting, const QdLevel *level)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    qd_actors_reserve(runtime, qd_level_count(level, QD_OBJECTS) + 1);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const QdPlaced placed = place(runtime, setting, object);
        g_array_append_val(setting->placed, placed);
        if (qd_item_has(&object->item, &qd_prop_id))
            g_hash_table_insert(by_id, (char *)qd_item_text(&object->item, &qd_prop_id),
                                GINT_TO_POINTER(placed.actor));
    }
    QD_FOR_ACTORS(actor, runtime)
        read_references(actor, qd_level_get(level, QD_OBJECTS, (size_t)actor->placed), setting, by_id);
}

QdRuntime qd_runtime_from_level(const QdLevel *level, const QdHost *host, QdRandom random)
{
    QdSetting *setting = setting_new(level);
    QdRuntime runtime = {setting, host, .random = random};
    read_cells(&runtime, setting, level);
    read_objects(&runtime, setting, level);
    qd_power_read_level(&runtime, setting, level);
    qd_goals_read_level(setting, level);
    setting->n_live_cells += setting->wired_cells->len;
    return runtime;
}

void qd_runtime_start(QdRuntime *runtime)
{
    const size_t placed = runtime->n_actors;
    for (size_t i = 0; i < placed; i++) {
        // Players who come from another room have begun already.
        if (runtime->actors[i].life != QD_VACANT_SLOT && (runtime->actors[i].seat == 0 || runtime->tick == 0))
            qd_actor_begin(runtime, &runtime->actors[i]);
    }
    QD_FOR_FILLED(cell, runtime->residents, runtime->setting->bounds, 0) {
        if (!qd_tile_starts_awake(qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))))
            continue;
        qd_actors_reserve(runtime, QD_ROOM_FOR_A_BLOCK);
        QdActor *actor = qd_cell_wake(runtime, cell);
        if (actor == NULL)
            return;
        qd_actor_begin(runtime, actor);
        qd_block_settle(runtime, actor);
    }
}
