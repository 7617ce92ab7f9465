#include "script/power.h"

#include "base/work.h"
#include "level/markers.h"
#include "level/wires.h"
#include "script/cells.h"
#include "script/interpreter.h"

static QdPlaced *placed_at(const QdSetting *setting, size_t object)
{
    return &g_array_index(setting->placed, QdPlaced, object);
}

static guint terminal_of(QdSetting *setting, const QdLevel *level, size_t index)
{
    QdPlaced *placed = placed_at(setting, index);
    const QdObject *object = qd_level_get(level, QD_OBJECTS, index);
    if (placed->terminal < 0) {
        const QdTerminal terminal = {placed->actor, qd_rect_clamp(setting->bounds, object->cell),
                                     .is_inverted = qd_item_number(&object->item, &qd_prop_inverted) != 0};
        placed->terminal = (int32_t)setting->terminals->len;
        g_array_append_val(setting->terminals, terminal);
    }
    return (guint)placed->terminal;
}

static void read_wires(QdSetting *setting, const QdLevel *level)
{
    const size_t count = qd_level_count(level, QD_OBJECTS);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++) {
        const QdItem *object = qd_level_get(level, QD_OBJECTS, i);
        if (qd_item_has(object, &qd_prop_id))
            g_hash_table_insert(by_id, (char *)qd_item_text(object, &qd_prop_id), GSIZE_TO_POINTER(i + 1));
    }
    for (size_t i = 0; i < count; i++) {
        g_auto(GStrv) ids = qd_object_wires(qd_level_get(level, QD_OBJECTS, i));
        const guint first = setting->outputs->len;
        for (char **id = ids; *id != NULL; id++) {
            const size_t listener = GPOINTER_TO_SIZE(g_hash_table_lookup(by_id, *id));
            if (listener == 0)
                continue;
            const guint output = terminal_of(setting, level, listener - 1);
            g_array_index(setting->terminals, QdTerminal, output).is_wired = true;
            g_array_append_val(setting->outputs, output);
        }
        if (setting->outputs->len == first)
            continue;
        const guint sender = terminal_of(setting, level, i);
        g_array_index(setting->terminals, QdTerminal, sender).first_output = first;
        g_array_index(setting->terminals, QdTerminal, sender).n_outputs = setting->outputs->len - first;
    }
}

static int compare_terminals(const void *a, const void *b, void *grid)
{
    return (int)qd_grid_get(grid, *(const QdPoint *)a) - (int)qd_grid_get(grid, *(const QdPoint *)b);
}

// A flood from all the wire ends at once, so that a cell goes to the nearest.
static void spread_wire_ends(const QdRuntime *runtime, QdSetting *setting, const QdLevel *level)
{
    GArray *cells = setting->wired_cells;
    setting->terminal_at = qd_grid_new(setting->bounds.width, setting->bounds.height, 0);
    for (size_t i = 0; i < setting->placed->len; i++) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (placed_at(setting, i)->terminal < 0 || !qd_object_is(object, QD_WIRE_END) ||
            !qd_rect_contains(setting->bounds, object->cell) ||
            qd_grid_get(setting->terminal_at, object->cell) != 0)
            continue;
        qd_grid_set(&setting->terminal_at, object->cell, (uint32_t)placed_at(setting, i)->terminal + 1);
        g_array_append_val(cells, object->cell);
    }
    for (guint i = 0; i < cells->len && cells->len <= QD_MAX_LIVE_CELLS; i++) {
        const QdPoint cell = g_array_index(cells, QdPoint, i);
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        const QdBlockType *type =
            ((const QdBlock *)qd_level_get(level, QD_BLOCKS, value & QD_CELL_BLOCK))->type;
        for (int side = 0; side < QD_DIRECTIONS && (type->gives_power || type->takes_power); side++) {
            const QdPoint next = qd_point_step(cell, (QdDirection)side);
            if (!qd_rect_contains(setting->bounds, next) || qd_grid_get(runtime->cells, next) != value ||
                qd_grid_get(setting->terminal_at, next) != 0)
                continue;
            qd_grid_set(&setting->terminal_at, next, qd_grid_get(setting->terminal_at, cell));
            g_array_append_val(cells, next);
        }
    }
    g_array_sort_with_data(cells, compare_terminals, setting->terminal_at);
    for (guint i = cells->len; i-- > 0;) {
        QdTerminal *terminal =
            &g_array_index(setting->terminals, QdTerminal,
                           qd_grid_get(setting->terminal_at, g_array_index(cells, QdPoint, i)) - 1);
        terminal->first_cell = i;
        terminal->n_cells++;
    }
    if (cells->len == 0)
        g_clear_pointer(&setting->terminal_at, qd_grid_unref);
}

void qd_power_read_level(QdRuntime *runtime, QdSetting *setting, const QdLevel *level)
{
    runtime->next_switch = INT32_MAX;
    if (!qd_level_has_wires(level))
        return;
    read_wires(setting, level);
    spread_wire_ends(runtime, setting, level);
    runtime->circuits = g_new0(QdCircuit, setting->terminals->len);
    // Whatever is inverted starts powered.
    runtime->next_switch = 1;
}

int32_t qd_cell_terminal(const QdRuntime *runtime, QdPoint cell)
{
    const QdSetting *setting = runtime->setting;
    return setting->terminal_at != NULL && qd_rect_contains(setting->bounds, cell)
               ? (int32_t)qd_grid_get(setting->terminal_at, cell) - 1
               : -1;
}

int32_t qd_actor_terminal(const QdRuntime *runtime, const QdActor *actor)
{
    if (actor->definition->is_block)
        return qd_cell_terminal(runtime, qd_actor_cell(actor));
    return actor->placed >= 0 ? placed_at(runtime->setting, (size_t)actor->placed)->terminal : -1;
}

bool qd_terminal_works(const QdRuntime *runtime, int32_t terminal)
{
    return terminal < 0 || !qd_terminal(runtime, terminal)->is_wired ||
           runtime->circuits[terminal].is_powered;
}

bool qd_cell_works(const QdRuntime *runtime, QdPoint cell)
{
    return runtime == NULL || qd_terminal_works(runtime, qd_cell_terminal(runtime, cell));
}

bool qd_object_works(const QdRuntime *runtime, size_t object)
{
    return runtime == NULL || qd_terminal_works(runtime, placed_at(runtime->setting, object)->terminal);
}

void qd_terminal_switch(QdRuntime *runtime, int32_t terminal, bool is_on, int32_t seconds)
{
    if (terminal < 0)
        return;
    QdCircuit *circuit = &runtime->circuits[terminal];
    circuit->wants_on = is_on;
    circuit->until = seconds != QD_NO_AMOUNT
                         ? runtime->tick + (int32_t)MAX(qd_fixed_scale(seconds, qd_runtime_rate(runtime)), 1)
                         : 0;
    const int32_t due = is_on != circuit->is_on ? runtime->tick + 1
                        : circuit->until != 0   ? circuit->until + 1
                                                : INT32_MAX;
    runtime->next_switch = MIN(runtime->next_switch, due);
}

QdPoint qd_terminal_cell(const QdRuntime *runtime, int32_t terminal)
{
    const QdActor *actor = qd_living_actor(runtime, qd_terminal(runtime, terminal)->actor);
    return actor != NULL ? qd_cell_of_place(qd_box_anchor(actor->body))
                         : qd_terminal(runtime, terminal)->cell;
}

bool qd_terminal_leads_to(const QdRuntime *runtime, int32_t terminal, QdPoint *cell)
{
    if (terminal < 0 || qd_terminal(runtime, terminal)->n_outputs == 0)
        return false;
    *cell = qd_terminal_cell(runtime, (int32_t)g_array_index(runtime->setting->outputs, guint,
                                                             qd_terminal(runtime, terminal)->first_output));
    return true;
}

static void send(QdRuntime *runtime, int32_t sender)
{
    const QdTerminal *terminal = qd_terminal(runtime, sender);
    QdCircuit *circuit = &runtime->circuits[sender];
    if (circuit->until != 0 && runtime->tick > circuit->until) {
        circuit->wants_on = !circuit->wants_on;
        circuit->until = 0;
    }
    if (circuit->until != 0)
        runtime->next_switch = MIN(runtime->next_switch, circuit->until + 1);
    if (circuit->wants_on == circuit->is_on)
        return;
    circuit->is_on = circuit->wants_on;
    circuit->sent_at = circuit->is_on ? runtime->tick : circuit->sent_at;
    for (guint i = 0; i < terminal->n_outputs; i++) {
        QdCircuit *listener =
            &runtime->circuits[g_array_index(runtime->setting->outputs, guint, terminal->first_output + i)];
        listener->inputs += circuit->is_on ? 1 : -1;
        listener->pulses += circuit->is_on;
    }
}

static void tell(QdRuntime *runtime, const QdTerminal *terminal, int32_t trigger)
{
    QdActor *actor = qd_living_actor(runtime, terminal->actor);
    if (actor != NULL)
        qd_actor_trigger(&(QdActorContext){runtime, actor}, trigger, NULL);
    for (guint i = 0; i < terminal->n_cells && runtime->work-- > 0; i++)
        qd_cell_trigger(runtime,
                        g_array_index(runtime->setting->wired_cells, QdPoint, terminal->first_cell + i),
                        trigger, NULL, 0);
}

// Each sender that goes on is told, so that a counter can count them.
static void receive(QdRuntime *runtime, int32_t listener)
{
    const QdTerminal *terminal = qd_terminal(runtime, listener);
    QdCircuit *circuit = &runtime->circuits[listener];
    const bool was_powered = circuit->is_powered;
    circuit->is_powered = terminal->is_wired && (circuit->inputs > 0) != terminal->is_inverted;
    const int32_t pulses = terminal->is_inverted ? circuit->is_powered && !was_powered : circuit->pulses;
    circuit->pulses = 0;
    for (int32_t i = 0; i < pulses && (i == 0 || runtime->work-- > 0); i++)
        tell(runtime, terminal, QD_ON_POWERED);
    if (was_powered && !circuit->is_powered)
        tell(runtime, terminal, QD_ON_UNPOWERED);
}

void qd_power_deliver(QdRuntime *runtime)
{
    if (runtime->tick < runtime->next_switch)
        return;
    const int32_t count = (int32_t)runtime->setting->terminals->len;
    runtime->next_switch = INT32_MAX;
    qd_work_add(count + (int64_t)runtime->setting->outputs->len, 5);
    for (int32_t i = 0; i < count; i++)
        send(runtime, i);
    for (int32_t i = 0; i < count; i++)
        receive(runtime, i);
}
