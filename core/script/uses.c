#include "script/uses.h"

#include "base/intern.h"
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

static bool is_named(const QdItem *script, const void *name)
{
    return strcmp(qd_item_text(script, &qd_prop_name), name) == 0;
}

// Without the script, every type that is in use must remain, none may fall back on another definition, and
// the other scripts must compile as well as before.
bool qd_level_needs_script(const QdLevel *level, const char *name)
{
    g_autoptr(QdProblems) before = qd_problems_new();
    g_autoptr(QdProblems) after = qd_problems_new();
    g_autoptr(QdProgram) program = qd_level_program(level, before);
    g_autoptr(QdLevel) without = qd_level_copy(level);
    qd_level_remove_if(without, QD_SCRIPTS, is_named, name);
    if (!qd_level_declare_types(without, NULL, after, NULL) ||
        qd_problems_length(after) > qd_problems_length(before))
        return true;
    g_autoptr(QdProgram) rest = qd_level_program(without, NULL);
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (is_defined_in(definition, name) &&
            qd_program_find(rest, definition->name, definition->is_block) != NULL)
            return true;
    }
    return false;
}
