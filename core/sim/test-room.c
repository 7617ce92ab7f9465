#include "sim/test-room.h"

#include "base/intern.h"
#include "level/markers.h"
#include "level/own-blocks.h"
#include "level/query.h"
#include "level/types.h"
#include "level/wires.h"
#include "script/notes.h"
#include "sim/debug-interface.h"
#include "sim/registry.h"
#include "sim/script-things.h"
#include "sim/timeline.h"

static const QdDefinition *spawner_of(const QdProgram *program, const QdDefinition *wanted)
{
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        const bool can_be_placed = definition->is_block || !definition->is_hidden;
        for (QdCode code = definition->code; can_be_placed && code < definition->code_end; code++) {
            const QdInstruction *at = &g_array_index(program->code, QdInstruction, code);
            if (at->op == QD_OP_SPAWN && at->name == wanted->name)
                return definition;
        }
    }
    return NULL;
}

static gunichar symbol_of(const QdLevel *room, const QdDefinition *block)
{
    const QdBlock *own = qd_level_block_behaving_as(room, block->name);
    return own != NULL ? own->symbol : block->symbol;
}

static QdItem *add_wire_end(QdLevel *room, QdPoint cell)
{
    return &qd_level_add_object(room, &qd_marker_types[QD_WIRE_END], cell)->item;
}

// What a wire to the subject is joined to. NULL when only a spawn brings it into the room.
static QdItem *find_terminal(QdLevel *room, const QdDefinition *definition)
{
    for (size_t i = 0; !definition->is_block && i < qd_level_count(room, QD_OBJECTS); i++) {
        if (((const QdObject *)qd_level_get(room, QD_OBJECTS, i))->type->name == definition->name)
            return qd_level_edit(room, QD_OBJECTS, i);
    }
    const QdRect bounds = definition->is_block ? qd_level_bounds(room) : (QdRect){0};
    QD_FOR_CELLS(cell, bounds) {
        if (qd_grid_get(qd_level_grid(room, QD_TERRAIN), cell) == symbol_of(room, definition))
            return add_wire_end(room, cell);
    }
    return NULL;
}

// The supply comes last, where qd_room_switch_power() looks for it.
static void add_wires(QdLevel *room, const QdDefinition *definition, bool has_supply)
{
    const bool sends = definition->gives_power || definition->teleports;
    QdItem *terminal = sends || has_supply ? find_terminal(room, definition) : NULL;
    if (terminal != NULL)
        qd_item_set_text(terminal, &qd_prop_id, "subject");
    if (terminal != NULL && sends) {
        const QdObject *start = qd_level_first_start(room);
        qd_item_set_text(terminal, &qd_prop_wires, "start");
        qd_item_set_text(add_wire_end(room, start != NULL ? start->cell : (QdPoint){0, 0}), &qd_prop_id,
                         "start");
    }
    if (terminal != NULL && has_supply)
        qd_item_set_text(add_wire_end(room, (QdPoint){0, 0}), &qd_prop_wires, "subject");
}

QdLevel *qd_subject_room(const QdSubject *subject, bool has_supply)
{
    const QdDefinition *shown = subject->definition->is_hidden && !subject->definition->is_block
                                    ? spawner_of(subject->program, subject->definition)
                                    : subject->definition;
    QdLevel *room = qd_game_of(subject->level)->debug->build_test_room(subject, shown);
    add_wires(room, subject->definition, has_supply);
    return room;
}

bool qd_subject_takes_power(const QdSubject *subject)
{
    const QdDefinition *definition = subject->definition;
    return definition->is_block ? ((const QdBlockType *)definition->type)->takes_power
                                : definition->takes_power && !definition->is_hidden;
}

GPtrArray *qd_subject_signals(const QdSubject *subject)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < subject->program->signals->len; i++) {
        if ((subject->definition->hears >> i & 1) != 0)
            g_ptr_array_add(names, subject->program->signals->pdata[i]);
    }
    return names;
}

void qd_room_send_signal(QdSession *room, const char *name)
{
    guint index = 0;
    if (g_ptr_array_find(qd_session_runtime(room)->setting->program->signals, qd_intern(name), &index))
        qd_session_prod(room, (QdProd){.signals = UINT64_C(1) << index, .terminal = -1});
}

void qd_room_switch_power(QdSession *room, bool is_on)
{
    const GArray *placed = qd_session_runtime(room)->setting->placed;
    if (placed->len > 0)
        qd_session_prod(room, (QdProd){.terminal = g_array_index(placed, QdPlaced, placed->len - 1).terminal,
                                       .is_on = is_on});
}

void qd_test_room_show(QdLevel *room, const QdDefinition *shown, QdRect cells, const char *path)
{
    if (shown != NULL && shown->is_block)
        qd_grid_fill(qd_level_edit_grid(room, QD_TERRAIN), cells, symbol_of(room, shown));
    if (shown == NULL || shown->is_block)
        return;
    QdObject *object = qd_level_add_object(room, qd_level_find_object_type(room, shown->name, NULL),
                                           (QdPoint){cells.x, cells.y});
    const QdProperty *property =
        object != NULL ? qd_properties_of_type(object->type->properties, QD_TYPE_PATH) : NULL;
    if (property != NULL)
        qd_item_set_text(&object->item, property, path);
}

int64_t qd_subject_find(const QdSubject *subject, const QdState *room)
{
    return qd_runtime_find_thing(qd_game_of(subject->level)->runtime(room), subject->definition);
}

QdMachine *qd_subject_machine(const QdSubject *subject)
{
    return qd_definition_machine(subject->definition);
}
