#include "script/compiler.h"

#include "base/intern.h"
#include "level/types.h"
#include "script/definitions.h"
#include "script/names.h"
#include "script/types.h"

// A game's built-in scripts are compiled once. A level's program starts from that one, so an edit costs only
// as much as the level's own scripts.

static size_t count_problems(const QdProblems *problems)
{
    return qd_problems_count(problems, QD_SEVERITY_ERROR) + qd_problems_count(problems, QD_SEVERITY_WARNING);
}

static QdParser start(QdProgram *program, QdProblems *problems)
{
    QdParser parser = {program, program->vocabulary, problems,
                       .mentions = g_array_new(FALSE, FALSE, sizeof(QdMention))};
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        parser.known[kind] = g_ptr_array_new();
    return parser;
}

static void finish(QdParser *parser, const QdProgram *previous)
{
    qd_parser_check_mentions(parser, QD_SCOPE_PROGRAM);
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        g_ptr_array_unref(parser->known[kind]);
    g_array_unref(parser->mentions);
    qd_program_make_types(parser->program, previous);
}

static void mark_built_in(QdDefinition *definition)
{
    definition->is_built_in = true;
    for (size_t i = 0; i < definition->n_variables; i++)
        definition->n_newer_variables += qd_words_find(QD_TABLE(definition->vocabulary->newer_variables),
                                                       definition->variables[i].name) >= 0;
}

static QdProgram *compile_built_in(const QdVocabulary *vocabulary)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdProgram *program = qd_program_new(vocabulary);
    QdParser parser = start(program, problems);
    for (size_t i = 0; i < QD_MAX_ENGINE_EVENTS && program->engine_events[i] != NULL; i++)
        qd_parser_define(&parser, QD_EVENT_NAME, program->engine_events[i]);
    for (const QdBlockType *type = vocabulary->schema->blocks; type->name != NULL; type++)
        qd_parser_define(&parser, QD_BLOCK_NAME, qd_intern(type->name));
    for (guint i = 0; i < program->flags->len; i++)
        qd_parser_define(&parser, QD_FLAG_NAME, program->flags->pdata[i]);
    for (QdWordList name = vocabulary->built_in_scripts; name != NULL && *name != NULL; name++) {
        g_autoptr(GBytes) text = qd_script_read_file(*name);
        qd_parse_script(&parser, &(QdScriptSource){*name, g_bytes_get_data(text, NULL), 1, 1});
    }
    for (guint i = 0; i < program->definitions->len; i++)
        mark_built_in(program->definitions->pdata[i]);
    program->source_key = g_strdup("");
    program->names = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        g_ptr_array_add(program->names, g_ptr_array_copy(parser.known[kind], NULL, NULL));
    finish(&parser, NULL);
    qd_problems_print(problems, "data/scripts");
    g_assert(qd_problems_length(problems) == 0);
    return program;
}

static const QdProgram *built_in_program(const QdVocabulary *vocabulary)
{
    if (g_once_init_enter(vocabulary->built_in_program))
        g_once_init_leave(vocabulary->built_in_program, compile_built_in(vocabulary));
    g_assert(*vocabulary->built_in_program != NULL);
    return *vocabulary->built_in_program;
}

// NULL while the level is being made.
static const QdProgram *held_program(const QdLevel *level)
{
    return (const QdProgram *)qd_level_type_set(level);
}

static bool is_in_play(const QdScript *script)
{
    return !qd_item_number(&script->item, &qd_prop_unfinished);
}

static QdScriptSource source_of(const QdScript *script)
{
    return (QdScriptSource){qd_item_text(&script->item, &qd_prop_name),
                            qd_item_text(&script->item, &qd_prop_content), MAX(script->item.line, 1),
                            MAX(script->column, 1)};
}

static char *source_key(const QdLevel *level)
{
    GString *key = g_string_new(NULL);
    QD_FOR_ITEMS(QdScript, script, level, QD_SCRIPTS) {
        const QdScriptSource source = source_of(script);
        if (!is_in_play(script))
            continue;
        // No stored text has a control character.
        g_string_append_printf(key, "%s\1%d\1", source.name, source.line);
        g_string_append_c(g_string_append(key, source.text), '\1');
    }
    return g_string_free(key, FALSE);
}

static QdProgram *compile(const QdLevel *level, const QdProgram *base, const char *key, QdProblems *problems)
{
    const size_t earlier = count_problems(problems);
    QdProgram *program = qd_program_extend(base);
    QdParser parser = start(program, problems);
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        g_ptr_array_extend(parser.known[kind], base->names->pdata[kind], NULL, NULL);
    QD_FOR_ITEMS(QdScript, script, level, QD_SCRIPTS) {
        const QdScriptSource source = source_of(script);
        if (is_in_play(script))
            qd_parse_script(&parser, &source);
    }
    finish(&parser, held_program(level));
    program->source_key = g_strdup(key);
    program->has_problems = count_problems(problems) > earlier;
    return program;
}

// `model` may be NULL.
static QdProgram *find_or_compile(const QdLevel *level, const QdLevel *model, QdProblems *problems)
{
    const QdProgram *base = built_in_program(qd_level_schema(level)->vocabulary);
    const QdProgram *const known[] = {base, held_program(level), model != NULL ? held_program(model) : NULL};
    g_autofree char *key = source_key(level);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (known[i] != NULL && known[i]->vocabulary == base->vocabulary &&
            (problems == NULL || !known[i]->has_problems) && strcmp(known[i]->source_key, key) == 0)
            return qd_program_ref(known[i]);
    }
    g_autoptr(QdProblems) unwanted = qd_problems_new();
    return compile(level, base, key, problems != NULL ? problems : unwanted);
}

QdProgram *qd_level_program(const QdLevel *level, QdProblems *problems)
{
    return find_or_compile(level, NULL, problems);
}

bool qd_level_programs_equal(const QdLevel *a, const QdLevel *b)
{
    g_autofree char *ours = source_key(a);
    g_autofree char *theirs = source_key(b);
    return strcmp(ours, theirs) == 0 || qd_level_lists_equal(a, b, QD_SCRIPTS);
}

bool qd_level_declare_types(QdLevel *level, const QdLevel *model, QdProblems *faults, GError **error)
{
    g_autoptr(QdProgram) program = find_or_compile(level, model, faults);
    return qd_level_set_types(level, &program->types, error);
}
