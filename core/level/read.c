#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/expansion.h"
#include "level/hints.h"
#include "level/id.h"
#include "level/link.h"
#include "level/prefab-limits.h"
#include "level/query.h"
#include "level/reader.h"
#include "level/schema-list.h"

static void read_texts(QdReader *reader, const QdXmlNode *root)
{
    for (const QdXmlNode *element = root->children; element != NULL; element = element->next) {
        for (int role = 0; role <= QD_TEXT_ENDING; role++) {
            if (!qd_xml_is(element, qd_text_role_name((QdTextRole)role)) ||
                !qd_words_match(reader->sections, element))
                continue;
            QdText *text = qd_level_append(reader->level, qd_item_new(QD_TEXTS));
            text->role = (QdTextRole)role;
            text->item.line = element->line;
            qd_reader_before(reader, element, reader->sections, &text->item.extras);
            qd_reader_attributes(reader, element, &text->item, NULL, &text->item.extras);
            g_autofree char *content = qd_reader_text(reader, element, &text->item.extras);
            qd_item_set_text(&text->item, &qd_prop_content, content);
        }
    }
}

static void read_settings(QdReader *reader, const QdXmlNode *root)
{
    QdItem *settings = qd_level_edit(reader->level, QD_SETTINGS, 0);
    const QdXmlNode *element = qd_reader_section(reader, root, "settings", &settings->extras);
    settings->line = (element != NULL ? element : root)->line;
    if (element != NULL) {
        qd_reader_attributes(reader, element, settings, NULL, &settings->extras);
        qd_reader_inside(reader, element, NULL, &settings->extras);
    }
    // Format 1 had a fixed choice of themes, in any letter case.
    if (reader->is_format_1 && qd_item_has(settings, &qd_prop_theme)) {
        g_autofree char *theme = g_ascii_strdown(qd_item_text(settings, &qd_prop_theme), -1);
        qd_item_set_text(settings, &qd_prop_theme, theme);
    }
}

static void read_terrain(QdReader *reader, const QdXmlNode *root)
{
    const QdSchema *schema = qd_level_schema(reader->level);
    const QdXmlNode *element =
        qd_reader_section(reader, root, "terrain", qd_level_edit_extras(reader->level, QD_PART_TERRAIN));
    if (element != NULL && qd_schema_has_terrain(schema))
        qd_reader_terrain(reader, element);
    else if (element != NULL)
        qd_problems_error(reader->problems, element->line, _("%s has no terrain; remove this element"),
                          qd_schema_label(schema));
    else if (qd_schema_has_terrain(schema))
        qd_problems_error(reader->problems, root->line,
                          _("the level has no `terrain`; add one, with a `row` for each row"));
}

static void read_solution(QdReader *reader, const QdXmlNode *root)
{
    if (qd_xml_child(root, "solution") == NULL)
        return;
    QdSolution *solution = qd_level_append(reader->level, qd_item_new(QD_SOLUTIONS));
    const QdXmlNode *element = qd_reader_section(reader, root, "solution", &solution->item.extras);
    solution->item.line = element->line;
    qd_reader_attributes(reader, element, NULL, QD_WORDS("seed"), &solution->item.extras);
    const char *seed = qd_xml_attribute(element, "seed");
    g_autoptr(GError) error = NULL;
    if (!qd_seed_parse(seed != NULL ? seed : "1", &solution->seed, &error))
        qd_reader_fail(reader, element, error);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) rows =
        qd_reader_rows(reader, element, QD_WORDS("input"), lines, &solution->item.extras);
    g_autofree char *inputs = g_strjoinv("\n", (char **)rows->pdata);
    qd_item_set_text(&solution->item, &qd_prop_content, inputs);
}

static QdLevel *read_level(const QdXmlNode *element, const QdLevel *library, QdProblems *problems);

// Format 1 keeps an element of this name as it keeps any that it does not know.
static void read_rooms(QdReader *reader, const QdXmlNode *root)
{
    QdExtras **extras = qd_level_edit_extras(reader->level, QD_ROOMS);
    const QdXmlNode *section = reader->is_format_1 ? NULL : qd_reader_section(reader, root, "rooms", extras);
    if (section == NULL)
        return;
    qd_reader_attributes(reader, section, NULL, NULL, extras);
    for (const QdXmlNode *element = section->children; element != NULL; element = element->next) {
        if (!qd_xml_is(element, "level"))
            continue;
        if (qd_xml_child(element, "rooms") != NULL) {
            qd_problems_error(reader->problems, element->line,
                              _("a room cannot hold rooms; move them beside it"));
            continue;
        }
        QdLevel *level = read_level(element, NULL, reader->problems);
        if (level == NULL)
            continue;
        QdEntry *room = qd_level_append(reader->level, qd_item_new(QD_ROOMS));
        room->level = level;
        room->item.line = element->line;
        qd_reader_before(reader, element, QD_WORDS("level"), qd_level_edit_extras(level, QD_PART_ROOT));
        if (qd_level_schema(level) != qd_level_schema(reader->level))
            qd_problems_error(reader->problems, element->line,
                              _("a room must be for the same game as its level"));
    }
    qd_reader_inside(reader, section, QD_WORDS("level"), extras);
}

static void read_header(QdReader *reader, const QdXmlNode *root)
{
    const bool is_library = qd_level_is_library(reader->level);
    const QdProperty *own = is_library ? &qd_prop_picture : &qd_prop_project;
    qd_reader_attributes(
        reader, root, NULL,
        QD_WORDS("format", "game", "id", own->name, is_library ? NULL : qd_prop_migrated.name),
        qd_level_edit_extras(reader->level, QD_PART_ROOT));
    QdItem *header = qd_level_edit(reader->level, QD_HEADERS, 0);
    header->line = root->line;
    qd_item_set_text(header, own, qd_xml_attribute(root, own->name));
    const char *given = qd_xml_attribute(root, "id");
    g_autofree char *id = qd_text_storable(given != NULL ? given : "");
    if (*id != '\0')
        qd_level_set_id(reader->level, id);
    if (!is_library)
        qd_item_set_text(header, &qd_prop_migrated, qd_xml_attribute(root, qd_prop_migrated.name));
}

void qd_reader_open_root(QdReader *reader, const QdXmlNode *root)
{
    QdLevel *level = reader->level;
    read_header(reader, root);
    read_texts(reader, root);
    read_settings(reader, root);
    qd_reader_list(reader, root, QD_SCRIPTS);
    if (reader->library != NULL) {
        qd_level_link_settings(level, reader->library);
        qd_level_link_list(level, reader->library, QD_SCRIPTS);
    }
    g_autoptr(GError) error = NULL;
    if ((qd_level_count(level, QD_SCRIPTS) > 0 &&
         !qd_level_schema(level)->declare(level, reader->library, NULL, &error)) ||
        (reader->library != NULL && !qd_level_link_blocks(level, reader->library, &error)))
        qd_reader_fail(reader, root, error);
    qd_reader_list(reader, root, QD_BLOCKS);
    qd_reader_list(reader, root, QD_PREFABS);
    qd_reader_list(reader, root, QD_TRANSLATIONS);
    if (reader->library != NULL) {
        qd_level_link_prefabs(level, reader->library);
        qd_level_link_list(level, reader->library, QD_TRANSLATIONS);
    }
}

void qd_reader_close_root(QdReader *reader, const QdXmlNode *root)
{
    QdExtras **extras = qd_level_edit_extras(reader->level, QD_PART_ROOT);
    qd_reader_inside(reader, root, reader->sections, extras);
    if (root->parent->parent != NULL)
        return;
    qd_reader_before(reader, root, NULL, extras);
    for (const QdXmlNode *node = root->next; node != NULL; node = node->next) {
        QdExtras *kept = qd_extras_ensure(extras);
        qd_extras_keep(kept, kept->after, node);
    }
}

static void read_root(QdReader *reader, const QdXmlNode *root)
{
    qd_reader_open_root(reader, root);
    read_terrain(reader, root);
    qd_reader_list(reader, root, QD_OBSTACLES);
    qd_reader_list(reader, root, QD_OBJECTS);
    qd_reader_instances(reader, root);
    for (size_t i = 0; i < QD_MAX_TABLES; i++)
        qd_reader_list(reader, root, qd_row_kind(i));
    for (QdKind kind = QD_SHEETS; kind <= QD_THEMES; kind++) {
        qd_reader_list(reader, root, kind);
        if (reader->library != NULL)
            qd_level_link_list(reader->level, reader->library, kind);
    }
    qd_reader_list(reader, root, QD_LAYERS);
    read_rooms(reader, root);
    read_solution(reader, root);
    qd_reader_close_root(reader, root);
    qd_level_seat_the_unseated(reader->level);
}

static void expand(QdReader *reader, const QdXmlNode *root)
{
    g_autoptr(GError) error = NULL;
    int32_t line = root->line;
    if (!qd_level_check_prefabs(reader->level, &line, &error) || !qd_level_expand(reader->level, &error))
        qd_problems_error(reader->problems, line, "%s", error->message);
}

static void add_names(GPtrArray *names, QdWords words)
{
    for (; *words != NULL; words++)
        g_ptr_array_add(names, (char *)*words);
}

// In the order in which a warning offers them.
static GPtrArray *list_sections(const QdSchema *schema, bool is_format_1)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    add_names(names, QD_WORDS("title", "author", "description", "hint", "settings", "blocks", "terrain",
                              "obstacles", "objects", "sheets", "layers", "solution"));
    for (size_t i = 0; i < QD_MAX_TABLES; i++) {
        const QdTableType *table = qd_schema_known_table(schema, i);
        if (table != NULL)
            g_ptr_array_add(names, (char *)table->name);
    }
    add_names(names, QD_WORDS("scripts", "pictures", "prefabs", "instances", "rulesets", "themes", "sounds",
                              "translations", is_format_1 ? NULL : "rooms"));
    return names;
}

const QdSchema *qd_reader_schema(QdReader *reader, const QdXmlNode *root, int32_t newest)
{
    if (qd_format_check(root, newest, reader->problems) == 0)
        return NULL;
    g_autofree char *name = qd_reader_require(reader, root, "game");
    g_autoptr(GError) error = NULL;
    const QdSchema *schema = name != NULL ? qd_schema_find(name, &error) : NULL;
    if (error != NULL)
        qd_reader_fail(reader, root, error);
    return schema;
}

static QdLevel *read_level(const QdXmlNode *element, const QdLevel *library, QdProblems *problems)
{
    QdReader reader = {.problems = problems, .library = library};
    if (!qd_xml_is(element, "level")) {
        g_autofree char *quoted = qd_text_excerpt(element->text);
        qd_problems_error(problems, element->line,
                          _("this is not a Quadrille level: it begins with `%s`, not `level`"), quoted);
        return NULL;
    }
    const QdSchema *schema = qd_reader_schema(&reader, element, QD_LEVEL_FORMAT);
    if (schema == NULL)
        return NULL;
    if (library != NULL && qd_level_schema(library) != schema) {
        qd_problems_error(problems, element->line, _("this level is for %s, but its project is for %s"),
                          qd_schema_label(schema), qd_schema_label(qd_level_schema(library)));
        return NULL;
    }
    reader.is_format_1 = qd_format_check(element, QD_LEVEL_FORMAT, problems) == 1;
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    g_autoptr(QdLevel) level = qd_level_new_blank(schema);
    g_autoptr(GPtrArray) sections = list_sections(schema, reader.is_format_1);
    reader.level = level;
    reader.sections = (QdWords)sections->pdata;
    read_root(&reader, element);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier)
        expand(&reader, element);
    // With what it shares, it may be past a limit that its own file keeps.
    g_autoptr(GError) error = NULL;
    for (size_t i = 0; library != NULL && error == NULL && i < G_N_ELEMENTS(qd_shared_kinds); i++) {
        if (!qd_level_check_count(level, qd_shared_kinds[i], &error))
            qd_reader_fail(&reader, element, error);
    }
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier)
        return g_steal_pointer(&level);
    // A mistake in a script may be why a type is missing.
    if (qd_level_count(level, QD_SCRIPTS) > 0)
        schema->declare(level, NULL, problems, NULL);
    return NULL;
}

QdLevel *qd_level_from_element(const QdXmlNode *element, const QdLevel *library, QdProblems *problems)
{
    QdLevel *level = read_level(element, library, problems);
    if (level != NULL)
        qd_level_migrate_hints(level, qd_format_check(element, QD_LEVEL_FORMAT, problems) == 1);
    return level;
}

QdXml *qd_level_xml_consume(GBytes *bytes, QdProblems *problems)
{
    QdLevelCensus census = {0};
    return qd_xml_consume(bytes, &(QdXmlGuard){qd_level_census_admit, &census}, problems);
}

QdLevel *qd_level_parse(GBytes *bytes, QdProblems *problems)
{
    g_autoptr(QdXml) xml = qd_level_xml_consume(g_bytes_ref(bytes), problems);
    return xml != NULL ? qd_level_from_element(qd_xml_root(xml), NULL, problems) : NULL;
}

QdLevel *qd_level_parse_unmigrated(GBytes *bytes, QdProblems *problems)
{
    g_autoptr(QdXml) xml = qd_level_xml_consume(g_bytes_ref(bytes), problems);
    return xml != NULL ? read_level(qd_xml_root(xml), NULL, problems) : NULL;
}
