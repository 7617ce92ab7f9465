#include "sim/test-room.h"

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
    const QdDefinition *shown = subject->definition->is_hidden
                                    ? spawner_of(subject->program, subject->definition)
                                    : subject->definition;
    return qd_game_of(subject->level)->debug->build_test_room(subject, shown);
}

int64_t qd_subject_find(const QdSubject *subject, const QdState *room)
{
    return qd_game_of(subject->level)->debug->find_in_test_room(subject, room);
}

QdMachine *qd_subject_machine(const QdSubject *subject)
{
    return qd_definition_machine(subject->definition);
}
