#include "script/subject.h"

#include "base/i18n.h"
#include "edit/blocks.h"
#include "games/clockwork/debug.h"
#include "level/level-xml.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/types.h"
#include "script/rewrite.h"

const QdTemplate qd_templates[] = {
    {"jumper", NC_("template", "An enemy that leaps")},
    {"walker", NC_("template", "An enemy that walks")},
    {"flyer", NC_("template", "An enemy that flies")},
    {"draught", NC_("template", "A block that lifts"), true},
    {0},
};

enum {
    ROOM_WIDTH = 14,
    ROOM_HEIGHT = 8,
    FLOOR = ROOM_HEIGHT - 1,
    LONGEST_NAME = 30,
};

static const QdPoint STAGE = {8, FLOOR - 1};

const QdTemplate *qd_level_templates(const QdLevel *level)
{
    return qd_templates;
}

QdProgram *qd_level_program(const QdLevel *level, QdProblems *problems)
{
    return qd_clockwork_program(level, problems);
}

static char *free_script_name(const QdLevel *level, const char *type)
{
    char *name = g_strconcat(type, QD_SCRIPT_SUFFIX, NULL);
    for (int number = 2; qd_level_script(level, name, false) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d" QD_SCRIPT_SUFFIX, type, number);
    }
    return name;
}

// Takes the level.
static QdSubject *open_in(QdLevel *level, const char *script, QdName name, bool is_block)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    const QdSubject opened = {level, qd_clockwork_program(level, problems),
                              .script = g_intern_string(script)};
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
    g_autoptr(QdProgram) program = qd_clockwork_program(level, NULL);
    const QdDefinition *definition = qd_program_find(program, g_intern_string(name), is_block);
    if (definition == NULL)
        return NULL;
    if (!definition->is_built_in)
        return open_in(qd_level_copy(level), definition->script, definition->name, is_block);
    g_autoptr(GBytes) source = qd_built_in_script(definition->script);
    g_autofree char *text = qd_rewrite_copy(g_bytes_get_data(source, NULL), definition, NULL, NULL, 0);
    g_autofree char *script = free_script_name(level, name);
    QdLevel *copy = qd_level_copy(level);
    qd_level_put_script(copy, script, text, false);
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

static void put_on_stage(QdLevel *room, const QdDefinition *definition)
{
    const bool is_floor = g_array_index(definition->states, QdScriptState, 0).shape == QD_SHAPE_SOLID;
    if (definition->is_block) {
        qd_grid_fill(qd_level_edit_grid(room, QD_TERRAIN), (QdRect){STAGE.x, STAGE.y + is_floor, 2, 1},
                     definition->symbol);
        return;
    }
    QdObject *object =
        qd_level_add_object(room, qd_level_find_object_type(room, definition->name, NULL), STAGE);
    const QdProperty *path =
        object != NULL ? qd_properties_of_type(object->type->properties, QD_TYPE_PATH) : NULL;
    if (path != NULL)
        qd_item_set_text(&object->item, path, "0,-3");
}

QdLevel *qd_subject_room(const QdSubject *subject)
{
    QdLevel *room = qd_level_new_like(subject->level, ROOM_WIDTH, ROOM_HEIGHT);
    QdGrid **terrain = qd_level_edit_grid(room, QD_TERRAIN);
    qd_grid_fill(terrain, (QdRect){0, FLOOR, ROOM_WIDTH, 1}, QD_WALL);
    // The hero starts on a step, out of harm's way until the designer moves him.
    qd_grid_fill(terrain, (QdRect){0, FLOOR - 2, 3, 2}, QD_WALL);
    const bool is_hero = (subject->definition->casts & QD_CAST_HERO) != 0;
    const QdDefinition *shown = subject->definition->is_hidden
                                    ? spawner_of(subject->program, subject->definition)
                                    : subject->definition;
    if (shown != NULL)
        put_on_stage(room, shown);
    QD_FOR_OBJECT_TYPES(type, room) {
        if (!is_hero && (qd_program_find(subject->program, type->name, false)->casts & QD_CAST_HERO) != 0) {
            qd_level_add_object(room, type, (QdPoint){1, FLOOR - 3});
            break;
        }
    }
    return room;
}

int64_t qd_subject_find(const QdSubject *subject, const QdState *room)
{
    const QdClockworkState *state = (const QdClockworkState *)room;
    const QdDefinition *wanted = subject->definition;
    for (int32_t y = STAGE.y; wanted->is_block && y <= FLOOR; y++) {
        if (qd_tile_type(state, qd_grid_get(state->cells, (QdPoint){STAGE.x, y}))->definition->name ==
            wanted->name)
            return qd_cell_thing(state, (QdPoint){STAGE.x, y});
    }
    QD_FOR_ACTORS(actor, state) {
        if (actor->life == QD_ALIVE && actor->definition->name == wanted->name &&
            !actor->definition->is_block)
            return actor->handle;
    }
    return 0;
}

QdMachine *qd_subject_machine(const QdSubject *subject)
{
    return qd_definition_machine(subject->definition);
}

bool qd_level_programs_equal(const QdLevel *a, const QdLevel *b)
{
    g_autoptr(QdProgram) ours = qd_clockwork_program(a, NULL);
    g_autoptr(QdProgram) theirs = qd_clockwork_program(b, NULL);
    return ours == theirs || qd_level_lists_equal(a, b, QD_SCRIPTS);
}

static char *free_type_name(const QdLevel *level, const char *title)
{
    g_autoptr(QdProgram) program = qd_clockwork_program(level, NULL);
    g_autofree char *stem = qd_level_file_stem(title);
    g_autofree char *ascii = g_str_to_ascii(stem, "C");
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = ascii; *at != '\0' && plain->len < LONGEST_NAME; at++) {
        if (g_ascii_isalpha(*at) ||
            (plain->len > 0 && (g_ascii_isdigit(*at) ||
                                (*at == '-' && g_ascii_isalnum(at[1]) && plain->len + 1 < LONGEST_NAME))))
            g_string_append_c(plain, g_ascii_tolower(*at));
    }
    const char *start = plain->len > 0 ? plain->str : "thing";
    char *name = g_strdup(start);
    for (int number = 2; qd_program_find(program, g_intern_string(name), false) != NULL ||
                         qd_level_find_block(level, name, NULL) != NULL;
         number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", start, number);
    }
    return name;
}

const char *qd_level_add_copy_of(QdLevel *level, const QdSubject *model, const char *title,
                                 QdProblems *problems)
{
    g_autofree char *name = free_type_name(level, title);
    g_autofree char *script = free_script_name(level, name);
    g_autofree char *storable = qd_text_storable(title);
    g_autofree char *text =
        qd_rewrite_copy(model->text, model->definition, name, storable, qd_blocks_free_symbol(level, name));
    return qd_level_set_script(level, script, text, problems) ? g_intern_string(name) : NULL;
}

// A template is a small level, with its script and its picture.
const char *qd_level_add_from_template(QdLevel *level, const QdTemplate *template, const char *title,
                                       QdProblems *problems)
{
    g_autofree char *file = g_strconcat("templates/", template->name, QD_LEVEL_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = qd_built_in_script(file);
    g_autoptr(QdLevel) source = qd_level_parse(bytes, problems);
    g_autoptr(QdSubject) model = qd_subject_open(source, template->name, template->is_block);
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    g_autofree char *name = free_type_name(level, title);
    g_autofree char *picture_name = qd_level_free_picture_name(level, name);
    if (qd_level_room(changed, QD_PICTURES) > 0)
        qd_item_set_text(qd_level_append(changed, qd_item_copy(qd_level_get(source, QD_PICTURES, 0))),
                         &qd_prop_name, picture_name);
    g_autoptr(GString) text = g_string_new(model->text);
    g_autofree char *old = g_strconcat(" \"", template->name, NULL);
    g_autofree char *new = g_strconcat(" \"", picture_name, NULL);
    g_string_replace(text, old, new, 0);
    qd_level_put_script(source, model->script, text->str, false);
    g_autoptr(QdSubject) renamed = qd_subject_open(source, template->name, template->is_block);
    const char *added = qd_level_add_copy_of(changed, renamed, title, problems);
    if (added != NULL)
        qd_level_assign(level, changed);
    return added;
}
