#include "script/uses.h"

#include "base/intern.h"
#include "level/own-blocks.h"
#include "level/symbols.h"
#include "script/compiler.h"

static bool is_word_character(char character)
{
    return g_ascii_isalnum(character) || character == '-' || character == '_';
}

static bool mentions(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word)) {
        if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[strlen(word)]))
            return true;
    }
    return false;
}

static bool is_defined_in(const QdDefinition *definition, const char *script)
{
    return !definition->is_built_in && strcmp(definition->script, script) == 0;
}

bool qd_script_depends_on(const QdLevel *level, const QdScript *script, const char *other,
                          const QdLevel *elsewhere)
{
    g_autoptr(QdProgram) known = qd_level_program(elsewhere, NULL);
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    g_autofree char *text = g_ascii_strdown(qd_item_text(&script->item, &qd_prop_content), -1);
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (is_defined_in(definition, other) && mentions(text, definition->name) &&
            qd_program_find(known, definition->name, definition->is_block) == NULL)
            return true;
    }
    return false;
}

const char *qd_level_script_of_type(const QdLevel *level, const char *type, bool is_block)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    const QdDefinition *definition = qd_program_find(program, qd_intern(type), is_block);
    return definition != NULL && !definition->is_built_in ? definition->script : NULL;
}

static bool is_placed(const QdLevel *level, const QdDefinition *definition)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!definition->is_block && strcmp(object->type->name, definition->name) == 0)
            return true;
    }
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (definition->is_block && strcmp(block->type->name, definition->name) == 0 &&
            (!qd_block_is_built_in(block) || qd_level_uses_symbol(level, block->symbol)))
            return true;
    }
    return false;
}

static bool is_among(const QdItem *script, const void *names)
{
    return g_hash_table_contains((GHashTable *)names, qd_item_text(script, &qd_prop_name));
}

// NULL unless every type that is in use remains, none falls back on another definition, and the other scripts
// compile as well as before.
static QdLevel *without_scripts(const QdLevel *level, GHashTable *names)
{
    g_autoptr(QdProblems) before = qd_problems_new();
    g_autoptr(QdProblems) after = qd_problems_new();
    g_autoptr(QdProgram) program = qd_level_program(level, before);
    g_autoptr(QdLevel) without = qd_level_copy(level);
    qd_level_remove_if(without, QD_SCRIPTS, is_among, names);
    if (!qd_level_declare_types(without, NULL, after, NULL) ||
        qd_problems_length(after) > qd_problems_length(before))
        return NULL;
    g_autoptr(QdProgram) rest = qd_level_program(without, NULL);
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (!definition->is_built_in && g_hash_table_contains(names, definition->script) &&
            qd_program_find(rest, definition->name, definition->is_block) != NULL)
            return NULL;
    }
    return g_steal_pointer(&without);
}

bool qd_level_needs_script(const QdLevel *level, const char *name)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    for (guint i = 0; i < program->definitions->len; i++) {
        if (is_defined_in(program->definitions->pdata[i], name) &&
            is_placed(level, program->definitions->pdata[i]))
            return true;
    }
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(names, (char *)name);
    g_autoptr(QdLevel) without = without_scripts(level, names);
    return without == NULL;
}

// The texts of the scripts that stay, in lower case.
static char *text_of_others(const QdLevel *level, GHashTable *names)
{
    GString *text = g_string_new(NULL);
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (!is_among(script, names))
            g_string_append_c(g_string_append(text, qd_item_text(script, &qd_prop_content)), '\n');
    }
    return g_string_free(g_string_ascii_down(text), FALSE);
}

// Asking of each script in turn would compile all the others each time.
void qd_level_drop_unnamed_scripts(QdLevel *level)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (qd_item_is_shared(script))
            g_hash_table_add(names, (char *)qd_intern(qd_item_text(script, &qd_prop_name)));
    }
    for (guint known = 0; known != g_hash_table_size(names);) {
        g_autofree char *text = text_of_others(level, names);
        known = g_hash_table_size(names);
        for (guint i = 0; i < program->definitions->len; i++) {
            const QdDefinition *definition = program->definitions->pdata[i];
            if (!definition->is_built_in && g_hash_table_contains(names, definition->script) &&
                (mentions(text, definition->name) || is_placed(level, definition)))
                g_hash_table_remove(names, definition->script);
        }
    }
    g_autoptr(QdLevel) without = g_hash_table_size(names) > 0 ? without_scripts(level, names) : NULL;
    if (without != NULL)
        qd_level_assign(level, without);
}
