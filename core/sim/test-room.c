#include "sim/test-room.h"

#include "level/query.h"
#include "level/types.h"
#include "script/notes.h"
#include "sim/debug-interface.h"
#include "sim/registry.h"

static const QdDefinition *spawner_of(const QdProgram *program, const QdDefinition *wanted)
{
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        for (QdCode code = definition->code; !definition->is_hidden && code < definition->code_end; code++) {
            const QdInstruction *at = &g_array_index(program->code, QdInstruction, code);
            if (at->op == QD_OP_SPAWN && at->name == wanted->name)
                return definition;
        }
    }
    return NULL;
}

QdLevel *qd_subject_room(const QdSubject *subject)
{
    const QdDefinition *shown = subject->definition->is_hidden && !subject->definition->is_block
                                    ? spawner_of(subject->program, subject->definition)
                                    : subject->definition;
    return qd_game_of(subject->level)->debug->build_test_room(subject, shown);
}

void qd_test_room_show(QdLevel *room, const QdDefinition *shown, QdRect cells, const char *path)
{
    if (shown != NULL && shown->is_block)
        qd_grid_fill(qd_level_edit_grid(room, QD_TERRAIN), cells, shown->symbol);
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
