#include "script/subject.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "level/level-xml.h"
#include "level/own-blocks.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/turning.h"
#include "level/types.h"
#include "script/compiler.h"
#include "script/rewrite.h"

enum {
    LONGEST_NAME = 30
};

static const QdVocabulary *vocabulary_of(const QdLevel *level)
{
    return qd_level_schema(level)->vocabulary;
}

const QdTemplate *qd_level_templates(const QdLevel *level)
{
    return vocabulary_of(level)->templates;
}

char *qd_level_free_script_name(const QdLevel *level, const char *type)
{
    const char *suffix = qd_level_schema(level)->script_suffix;
    char *name = g_strconcat(type, suffix, NULL);
    for (int number = 2; qd_level_script(level, name, false) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d%s", type, number, suffix);
    }
    return name;
}

// Takes the level.
static QdSubject *open_in(QdLevel *level, const char *script, QdName name, bool is_block)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    const QdSubject opened = {level, qd_level_program(level, problems), .script = qd_intern(script)};
    g_autoptr(QdSubject) subject = g_memdup2(&opened, sizeof opened);
    subject->is_sound = qd_problems_count(problems, QD_SEVERITY_ERROR) == 0;
    for (guint i = subject->program->definitions->len; i-- > 0;) {
        const QdDefinition *definition = subject->program->definitions->pdata[i];
        if (!definition->is_built_in && definition->script == subject->script &&
            (name == NULL || (definition->name == name && definition->is_block == is_block)))
            subject->definition = definition;
    }
    if (subject->definition == NULL)
        return NULL;
    const QdScript *unfinished = qd_level_script(level, script, true);
    subject->text = qd_item_text(&qd_level_script(level, script, false)->item, &qd_prop_content);
    subject->typed = unfinished != NULL ? qd_item_text(&unfinished->item, &qd_prop_content) : subject->text;
    return g_steal_pointer(&subject);
}

QdSubject *qd_subject_open_script(const QdLevel *level, const char *script)
{
    return open_in(qd_level_copy(level), script, NULL, false);
}

QdSubject *qd_subject_open(const QdLevel *level, const char *name, bool is_block)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    const QdDefinition *definition = qd_program_find(program, qd_intern(name), is_block);
    if (definition == NULL)
        return NULL;
    if (!definition->is_built_in)
        return open_in(qd_level_copy(level), definition->script, definition->name, is_block);
    g_autoptr(GBytes) source = qd_script_read_file(definition->script);
    g_autofree char *text = qd_rewrite_copy(g_bytes_get_data(source, NULL), definition, NULL, NULL);
    g_autofree char *script = qd_level_free_script_name(level, name);
    QdLevel *copy = qd_level_copy(level);
    qd_level_put_script(copy, script, text, false);
    // So that the copy holds its program, and its test room need not compile it again.
    qd_level_declare_types(copy, NULL, NULL, NULL);
    QdSubject *subject = open_in(copy, script, definition->name, is_block);
    if (subject != NULL)
        subject->is_built_in = true;
    return subject;
}

void qd_subject_free(QdSubject *subject)
{
    qd_level_free(subject->level);
    qd_program_unref(subject->program);
    g_free(subject);
}

const QdBlock *qd_subject_block(const QdSubject *subject)
{
    return subject != NULL && subject->definition->is_block
               ? qd_level_block_behaving_as(subject->level, subject->definition->name)
               : NULL;
}

char *qd_type_name_for(const char *title, const char *fallback)
{
    g_autofree char *stem = qd_level_file_stem(title);
    g_autofree char *ascii = g_str_to_ascii(stem, "C");
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = ascii; *at != '\0' && plain->len < LONGEST_NAME; at++) {
        if (g_ascii_isalpha(*at) ||
            (plain->len > 0 && (g_ascii_isdigit(*at) ||
                                (*at == '-' && g_ascii_isalnum(at[1]) && plain->len + 1 < LONGEST_NAME))))
            g_string_append_c(plain, g_ascii_tolower(*at));
    }
    return g_strdup(plain->len > 0 ? plain->str : fallback);
}

char *qd_level_free_type_name(const QdLevel *level, const char *title)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    g_autofree char *start = qd_type_name_for(title, "thing");
    char *name = g_strdup(start);
    for (int number = 2; qd_level_find_object_type(level, name, NULL) != NULL ||
                         qd_program_find(program, qd_intern(name), false) != NULL ||
                         qd_level_find_block_type(level, name, NULL) != NULL;
         number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", start, number);
    }
    return name;
}

// `more` follows the copy in its script.
static const char *add_copy(QdLevel *level, const QdSubject *model, const char *title, const char *more,
                            QdProblems *problems)
{
    g_autofree char *name = qd_level_free_type_name(level, title);
    g_autofree char *script = qd_level_free_script_name(level, name);
    g_autofree char *storable = qd_text_storable(title);
    g_autofree char *copy = qd_rewrite_copy(model->text, model->definition, name, storable);
    g_autofree char *text = g_strconcat(copy, more, NULL);
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    if (!qd_level_set_script(changed, script, text, problems))
        return NULL;
    if (model->definition->is_block &&
        qd_blocks_add(changed, qd_level_block(changed, qd_level_find_block_type(changed, name, NULL)->symbol),
                      storable) == NULL) {
        qd_problems_error(problems, 0, _("the level has no room for another block"));
        return NULL;
    }
    qd_level_assign(level, changed);
    return qd_intern(name);
}

const char *qd_level_add_copy_of(QdLevel *level, const QdSubject *model, const char *title,
                                 QdProblems *problems)
{
    return add_copy(level, model, title, "", problems);
}

// A template is a small level, with its script and its picture. The script may end with an object NAME-shot.
const char *qd_level_add_from_template(QdLevel *level, const QdTemplate *template, const char *title,
                                       QdProblems *problems)
{
    g_autofree char *file = g_strconcat("templates/", template->name, QD_LEVEL_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = qd_script_read_file(file);
    g_autoptr(QdLevel) source = qd_level_parse(bytes, problems);
    g_autoptr(QdSubject) model = qd_subject_open(source, template->name, template->is_block);
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    g_autofree char *name = qd_level_free_type_name(level, title);
    g_autofree char *picture_name = qd_level_free_picture_name(level, name);
    if (qd_level_room(changed, QD_PICTURES) > 0)
        qd_item_set_text(qd_level_append(changed, qd_item_copy(qd_level_get(source, QD_PICTURES, 0))),
                         &qd_prop_name, picture_name);
    g_autoptr(GString) text = g_string_new(model->text);
    g_autofree char *old = g_strconcat(" \"", template->name, NULL);
    g_autofree char *new = g_strconcat(" \"", picture_name, NULL);
    g_string_replace(text, old, new, 0);
    g_autofree char *old_shot = g_strconcat(template->name, "-shot", NULL);
    g_autofree char *wanted_shot = g_strconcat("shot-of-", name, NULL);
    g_autofree char *shot = qd_level_free_type_name(level, wanted_shot);
    g_autofree char *shot_heading = g_strconcat("\nobject ", shot, NULL);
    g_string_replace(text, old_shot, shot, 0);
    const char *more = strstr(text->str, shot_heading);
    qd_level_put_script(source, model->script, text->str, false);
    g_autoptr(QdSubject) renamed = qd_subject_open(source, template->name, template->is_block);
    const char *added = add_copy(changed, renamed, title, more != NULL ? more : "", problems);
    if (added != NULL)
        qd_level_assign(level, changed);
    return added;
}
