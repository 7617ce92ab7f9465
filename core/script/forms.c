#include "script/forms.h"

#include "base/intern.h"
#include "base/work.h"
#include "script/common-words.h"
#include "script/compiler.h"
#include "script/likeness.h"

uint32_t qd_state_form(const QdDefinition *definition, const QdScriptState *state)
{
    const QdBlockType *native =
        qd_native_block(definition->vocabulary, state->like != NULL ? state->like : "empty");
    return 1U << (native != NULL ? native->kind : state->shape);
}

uint32_t qd_named_form(const QdProgram *program, QdName block)
{
    const QdName name = block != NULL ? block : qd_intern("empty");
    const QdDefinition *definition = qd_program_find(program, name, true);
    return definition != NULL ? qd_state_form(definition, qd_definition_rest(definition))
                              : 1U << qd_native_block(program->vocabulary, name)->kind;
}

uint32_t qd_block_forms(const QdProgram *program, const QdDefinition *definition)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_ptr_array_add(found, (void *)definition);
    uint32_t forms = 0;
    for (guint i = 0; i < found->len; i++) {
        const QdDefinition *each = found->pdata[i];
        qd_work_add(each->code_end - each->code + 10 * (int64_t)each->states->len, 10);
        for (guint n = 0; n < each->states->len; n++)
            forms |= qd_state_form(each, &g_array_index(each->states, QdScriptState, n));
        for (QdCode code = each->code; code < each->code_end; code++) {
            const QdInstruction *at = &g_array_index(program->code, QdInstruction, code);
            if (at->op != QD_OP_ACT ||
                (at->number != QD_ACT_BECOME && (at->number != QD_ACT_REMOVE || at[-2].op != QD_OP_SELF)))
                continue;
            const QdDefinition *next = qd_program_find(program, at->name, true);
            if (next == NULL)
                forms |= qd_named_form(program, at->name);
            else if (!g_ptr_array_find(found, next, NULL))
                g_ptr_array_add(found, (void *)next);
        }
    }
    return forms;
}

uint16_t *qd_level_forms(const QdLevel *level)
{
    g_autoptr(QdProgram) program =
        qd_level_count(level, QD_SCRIPTS) > 0 ? qd_level_program(level, NULL) : NULL;
    if (program == NULL)
        return NULL;
    g_autoptr(GHashTable) by_symbol = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdDefinition *definition = qd_program_find(program, qd_intern(block->type->name), true);
        if (definition != NULL)
            g_hash_table_insert(by_symbol, GUINT_TO_POINTER(block->symbol),
                                GUINT_TO_POINTER(qd_block_forms(program, definition)));
    }
    const size_t area = qd_rect_area(qd_level_bounds(level));
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    uint16_t *forms = g_new0(uint16_t, MAX(area, 1));
    for (size_t i = 0; i < area; i++)
        forms[i] =
            i > 0 && symbols[i] == symbols[i - 1]
                ? forms[i - 1]
                : (uint16_t)GPOINTER_TO_UINT(g_hash_table_lookup(by_symbol, GUINT_TO_POINTER(symbols[i])));
    return forms;
}

bool qd_level_teleports(const QdLevel *level)
{
    g_autoptr(QdProgram) program =
        qd_level_count(level, QD_SCRIPTS) > 0 ? qd_level_program(level, NULL) : NULL;
    for (guint i = 0; program != NULL && i < program->definitions->len; i++) {
        if (((const QdDefinition *)program->definitions->pdata[i])->teleports)
            return true;
    }
    return false;
}
