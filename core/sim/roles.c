#include "sim/roles.h"

#include "level/markers.h"
#include "script/program.h"

static QdRole with_script(QdRole role, const QdLevel *level, const char *type, bool is_block)
{
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    const QdDefinition *definition = program != NULL ? qd_program_find(program, type, is_block) : NULL;
    if (definition != NULL) {
        role.teleports = definition->teleports;
        role.sends = definition->sends;
        role.hears = definition->hears;
    }
    return role;
}

QdRole qd_block_role(const QdLevel *level, const QdBlock *block)
{
    const QdBlockType *type = block->type;
    return with_script(
        (QdRole){qd_block_name(block), qd_block_label(block), type->gives_power, type->takes_power}, level,
        type->name, true);
}

QdRole qd_object_type_role(const QdLevel *level, const QdObjectType *type)
{
    return with_script((QdRole){type->name, qd_object_type_label(type), type->gives_power, type->takes_power},
                       level, type->name, false);
}

QdRole qd_object_role(const QdLevel *level, const QdObject *object)
{
    if (!qd_object_is(object, QD_WIRE_END) || !qd_rect_contains(qd_level_bounds(level), object->cell))
        return qd_object_type_role(level, object->type);
    g_autofree uint32_t *symbol = qd_level_flatten(level, qd_rect_of_cell(object->cell));
    return qd_block_role(level, qd_level_block(level, *symbol));
}

bool qd_level_allows_wires(const QdLevel *level)
{
    const QdVocabulary *vocabulary = qd_level_schema(level)->vocabulary;
    return vocabulary != NULL && (vocabulary->applies == NULL || vocabulary->applies(level));
}
