#include "base/i18n.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/reader.h"
#include "level/schema-list.h"
#include "level/types.h"

#include <string.h>

// Each of these makes the item that an element describes, or reports why not and returns NULL.

static QdItem *read_block(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *symbol = qd_reader_require(reader, element, "symbol");
    g_autofree char *name = qd_reader_require(reader, element, "name");
    g_autofree char *like = qd_reader_require(reader, element, "like");
    if (symbol == NULL || name == NULL || like == NULL)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *quoted_symbol = qd_text_excerpt(symbol);
    g_autofree char *quoted_name = qd_text_excerpt(name);
    const QdBlockType *type = qd_level_find_block_type(reader->level, like, &error);
    const QdBlock *rival = qd_level_block(reader->level, g_utf8_get_char(symbol));
    if (type == NULL) {
        qd_reader_fail(reader, element, error);
    } else if (g_utf8_strlen(symbol, -1) != 1 || !qd_symbol_is_valid(g_utf8_get_char(symbol))) {
        qd_problems_error(reader->problems, element->line,
                          _("`symbol` must be one visible character, not `%s`"), quoted_symbol);
    } else if (rival != NULL) {
        qd_problems_error(reader->problems, element->line,
                          _("the symbol `%s` already stands for `%s`; choose another"), quoted_symbol,
                          qd_block_name(rival));
    } else if (*name == '\0' || qd_level_find_block(reader->level, name, NULL) != NULL) {
        qd_problems_error(reader->problems, element->line, _("the block needs a name of its own, not `%s`"),
                          quoted_name);
    } else {
        QdBlock *block = qd_item_new(QD_BLOCKS);
        block->type = type;
        block->symbol = g_utf8_get_char(symbol);
        return &block->item;
    }
    return NULL;
}

static QdItem *read_obstacle(QdReader *reader, const QdXmlNode *element)
{
    g_autoptr(GError) error = NULL;
    QdRect area = {0};
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++) {
        g_autofree char *text = qd_reader_require(reader, element, qd_obstacle_field_name(field));
        if (text == NULL ||
            (!qd_obstacle_parse_field(qd_level_schema(reader->level), field, text, &area, &error) &&
             !qd_reader_fail(reader, element, error)))
            return NULL;
    }
    const char *given = qd_xml_attribute(element, "block");
    g_autofree char *name = qd_text_strip(g_strdup(given != NULL ? given : "wall"));
    const QdBlock *block = qd_level_find_block(reader->level, name, &error);
    if (block == NULL) {
        qd_reader_fail(reader, element, error);
        return NULL;
    }
    QdObstacle *obstacle = qd_item_new(QD_OBSTACLES);
    obstacle->symbol = block->symbol;
    obstacle->area = area;
    return &obstacle->item;
}

static bool read_coordinate(QdReader *reader, const QdXmlNode *element, const char *name, int32_t *coordinate)
{
    const QdProperty property = {.name = name, .min = -QD_FARTHEST, .max = QD_FARTHEST};
    g_autofree char *text = qd_reader_require(reader, element, name);
    g_autoptr(GError) error = NULL;
    QdValue value;
    if (text == NULL)
        return false;
    if (!qd_property_parse(&property, text, &value, &error))
        return qd_reader_fail(reader, element, error);
    *coordinate = (int32_t)value.number;
    return true;
}

static QdItem *read_object(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *name = qd_reader_require(reader, element, "type");
    if (name == NULL)
        return NULL;
    g_autoptr(GError) error = NULL;
    const QdObjectType *type = qd_level_find_object_type(reader->level, name, &error);
    if (type == NULL)
        qd_reader_fail(reader, element, error);
    QdPoint cell;
    if (type == NULL || !read_coordinate(reader, element, "x", &cell.x) ||
        !read_coordinate(reader, element, "y", &cell.y))
        return NULL;
    QdObject *object = qd_item_new(QD_OBJECTS);
    object->type = type;
    object->cell = cell;
    return &object->item;
}

static QdItem *read_script(QdReader *reader, const QdXmlNode *element)
{
    const QdSchema *schema = qd_level_schema(reader->level);
    if (schema->declare == NULL) {
        qd_problems_error(reader->problems, element->line, _("%s has no scripts; remove this element"),
                          qd_schema_label(schema));
        return NULL;
    }
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    return name != NULL ? qd_item_new(QD_SCRIPTS) : NULL;
}

static void read_script_text(QdReader *reader, const QdXmlNode *element, QdScript *script)
{
    g_free(qd_reader_text(reader, element, &script->item.extras));
    // With its leading blanks, which say where it begins.
    g_autoptr(GString) text = g_string_new(NULL);
    for (const QdXmlNode *child = element->children; child != NULL; child = child->next)
        g_string_append(text, child->kind == QD_XML_TEXT ? child->text : "");
    qd_script_set_text(script, text->str, element->line);
}

static QdItem *read_sheet(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *number = qd_reader_require(reader, element, qd_prop_sheet_number.name);
    g_autofree char *file = qd_reader_require(reader, element, qd_prop_file.name);
    QdValue value;
    if (number == NULL || file == NULL)
        return NULL;
    if (qd_property_parse(&qd_prop_sheet_number, number, &value, NULL) &&
        qd_level_sheet(reader->level, (uint32_t)value.number) != NULL) {
        qd_problems_error(reader->problems, element->line,
                          _("another sheet has the number %d; choose a free one"), (int)value.number);
        return NULL;
    }
    return qd_item_new(QD_SHEETS);
}

static QdItem *read_picture(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    if (name == NULL)
        return NULL;
    if (qd_picture_name_is_valid(name) && qd_level_picture(reader->level, name, NULL) == NULL)
        return qd_item_new(QD_PICTURES);
    g_autofree char *quoted = qd_text_excerpt(name);
    qd_problems_error(reader->problems, element->line,
                      _("the picture needs a name of its own, of letters, digits and hyphens, not `%s`"),
                      quoted);
    return NULL;
}

static void read_pixels(QdReader *reader, const QdXmlNode *element, QdPicture *picture)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) rows = qd_reader_rows(reader, element, "row", lines, &picture->item.extras);
    if (qd_item_has(&picture->item, &qd_prop_file)) {
        if (rows->len > 0 || qd_item_has(&picture->item, &qd_prop_frames))
            qd_problems_error(reader->problems, element->line,
                              _("a picture with a `file` has no rows or frames; remove one or the other"));
        return;
    }
    g_autofree char *text = g_strjoinv("\n", (char **)rows->pdata);
    g_autoptr(GError) error = NULL;
    int32_t row = 0;
    qd_item_set_text(&picture->item, &qd_prop_content, text);
    if (!qd_picture_read_rows(picture, &row, &error))
        qd_problems_error(reader->problems,
                          row >= 0 && (guint)row < lines->len ? g_array_index(lines, int32_t, row)
                                                              : element->line,
                          "%s", error->message);
}

static QdItem *read_layer(QdReader *reader, const QdXmlNode *element)
{
    QdLayer *layer = qd_item_new(QD_LAYERS);
    qd_reader_layer_cells(reader, element, layer);
    return &layer->item;
}

typedef struct {
    const char *section, *element;
    QdKind kind;
    QdItem *(*read)(QdReader *reader, const QdXmlNode *element); ///< NULL for a table.
    QdWords handled;
} ListFormat;

static const ListFormat SCRIPTS = {"scripts", "script", QD_SCRIPTS, read_script, NULL};
static const ListFormat BLOCKS = {"blocks", "block", QD_BLOCKS, read_block, QD_WORDS("symbol", "like")};

static const ListFormat PLACED_LISTS[] = {
    {"obstacles", "obstacle", QD_OBSTACLES, read_obstacle, QD_WORDS("x", "y", "width", "height", "block")},
    {"objects", "object", QD_OBJECTS, read_object, QD_WORDS("type", "x", "y")},
};

static const ListFormat ART_LISTS[] = {
    {"sheets", "sheet", QD_SHEETS, read_sheet, NULL},
    {"pictures", "picture", QD_PICTURES, read_picture, NULL},
    {"layers", "layer", QD_LAYERS, read_layer, NULL},
};

// The one section of that name, with what stood before it kept. A second one is an error.
static const QdXmlNode *open_section(QdReader *reader, const QdXmlNode *root, const char *name,
                                     QdExtras **extras)
{
    const QdXmlNode *section = qd_xml_child(root, name);
    if (section == NULL)
        return NULL;
    qd_reader_before(reader, section, reader->sections, extras);
    for (const QdXmlNode *other = section->next; other != NULL; other = other->next) {
        if (qd_xml_is(other, name))
            qd_problems_error(reader->problems, other->line,
                              _("there is already a `%s` on line %d; merge the two"), name, section->line);
    }
    return section;
}

static QdItem *read_item(QdReader *reader, const QdXmlNode *element, const ListFormat *format)
{
    if (format->read != NULL)
        return format->read(reader, element);
    const QdSchema *schema = qd_level_schema(reader->level);
    if (qd_level_table(reader->level, format->kind) != NULL)
        return &qd_row_new(schema, format->kind)->item;
    const QdTableType *foreign = qd_schema_known_table(schema, qd_table_index(format->kind));
    qd_problems_error(reader->problems, element->line, _(foreign->texts.misplaced), qd_schema_label(schema));
    return NULL;
}

static void read_list(QdReader *reader, const QdXmlNode *root, const ListFormat *format)
{
    QdExtras **extras = qd_level_edit_extras(reader->level, format->kind);
    const QdXmlNode *section = open_section(reader, root, format->section, extras);
    if (section == NULL)
        return;
    qd_reader_attributes(reader, section, NULL, NULL, extras);
    for (const QdXmlNode *element = section->children; element != NULL; element = element->next) {
        QdItem *item = qd_xml_is(element, format->element) ? read_item(reader, element, format) : NULL;
        if (item == NULL)
            continue;
        item->line = element->line;
        qd_reader_before(reader, element, QD_WORDS(format->element), &item->extras);
        qd_reader_attributes(reader, element, item, format->handled, &item->extras);
        if (format->kind == QD_SCRIPTS)
            read_script_text(reader, element, (QdScript *)item);
        else if (format->kind == QD_PICTURES)
            read_pixels(reader, element, (QdPicture *)item);
        else if (format->kind != QD_LAYERS)
            qd_reader_inside(reader, element, NULL, &item->extras);
        qd_level_append(reader->level, item);
    }
    qd_reader_inside(reader, section, QD_WORDS(format->element), extras);
}

static void read_tables(QdReader *reader, const QdXmlNode *root)
{
    for (size_t i = 0; i < QD_MAX_TABLES; i++) {
        const QdTableType *table = qd_schema_known_table(qd_level_schema(reader->level), i);
        if (table != NULL)
            read_list(reader, root, &(ListFormat){table->name, table->element, qd_row_kind(i)});
    }
}

static void read_texts(QdReader *reader, const QdXmlNode *root)
{
    for (const QdXmlNode *element = root->children; element != NULL; element = element->next) {
        for (int role = 0; role < QD_TEXT_ROLES; role++) {
            if (!qd_xml_is(element, qd_text_role_name((QdTextRole)role)))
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
    const QdXmlNode *element = open_section(reader, root, "settings", &settings->extras);
    settings->line = (element != NULL ? element : root)->line;
    if (element != NULL) {
        qd_reader_attributes(reader, element, settings, NULL, &settings->extras);
        qd_reader_inside(reader, element, NULL, &settings->extras);
    }
}

static void read_terrain(QdReader *reader, const QdXmlNode *root)
{
    const QdSchema *schema = qd_level_schema(reader->level);
    const QdXmlNode *element =
        open_section(reader, root, "terrain", qd_level_edit_extras(reader->level, QD_PART_TERRAIN));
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
    const QdXmlNode *element = open_section(reader, root, "solution", &solution->item.extras);
    solution->item.line = element->line;
    qd_reader_attributes(reader, element, NULL, QD_WORDS("seed"), &solution->item.extras);
    const char *seed = qd_xml_attribute(element, "seed");
    g_autoptr(GError) error = NULL;
    if (!qd_seed_parse(seed != NULL ? seed : "1", &solution->seed, &error))
        qd_reader_fail(reader, element, error);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) rows = qd_reader_rows(reader, element, "input", lines, &solution->item.extras);
    g_autofree char *inputs = g_strjoinv("\n", (char **)rows->pdata);
    qd_item_set_text(&solution->item, &qd_prop_content, inputs);
}

static void read_root(QdReader *reader, const QdXmlNode *root)
{
    QdExtras **extras = qd_level_edit_extras(reader->level, QD_PART_ROOT);
    qd_reader_attributes(reader, root, NULL, QD_WORDS("format", "game"), extras);
    read_texts(reader, root);
    read_settings(reader, root);
    read_list(reader, root, &SCRIPTS);
    g_autoptr(GError) error = NULL;
    if (qd_level_count(reader->level, QD_SCRIPTS) > 0 &&
        !qd_level_schema(reader->level)->declare(reader->level, NULL, NULL, &error))
        qd_reader_fail(reader, root, error);
    read_list(reader, root, &BLOCKS);
    read_terrain(reader, root);
    for (size_t i = 0; i < G_N_ELEMENTS(PLACED_LISTS); i++)
        read_list(reader, root, &PLACED_LISTS[i]);
    read_tables(reader, root);
    for (size_t i = 0; i < G_N_ELEMENTS(ART_LISTS); i++)
        read_list(reader, root, &ART_LISTS[i]);
    read_solution(reader, root);
    qd_reader_inside(reader, root, reader->sections, extras);
    qd_level_seat_the_unseated(reader->level);

    if (root->parent->parent != NULL)
        return;
    qd_reader_before(reader, root, NULL, extras);
    for (const QdXmlNode *node = root->next; node != NULL; node = node->next) {
        QdExtras *kept = qd_extras_ensure(extras);
        qd_extras_keep(kept, kept->after, node);
    }
}

static void add_names(GPtrArray *names, QdWords words)
{
    for (; *words != NULL; words++)
        g_ptr_array_add(names, (char *)*words);
}

// In the order in which a warning offers them.
static GPtrArray *list_sections(const QdSchema *schema)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    add_names(names, QD_WORDS("title", "author", "description", "hint", "settings", "blocks", "terrain",
                              "obstacles", "objects", "sheets", "layers", "solution"));
    for (size_t i = 0; i < QD_MAX_TABLES; i++) {
        const QdTableType *table = qd_schema_known_table(schema, i);
        if (table != NULL)
            g_ptr_array_add(names, (char *)table->name);
    }
    add_names(names, QD_WORDS("scripts", "pictures"));
    return names;
}

QdLevel *qd_level_from_element(const QdXmlNode *element, QdProblems *problems)
{
    QdReader reader = {.problems = problems};
    if (!qd_xml_is(element, "level")) {
        g_autofree char *quoted = qd_text_excerpt(element->text);
        qd_problems_error(problems, element->line,
                          _("this is not a Quadrille level: it begins with `%s`, not `level`"), quoted);
        return NULL;
    }
    if (!qd_format_check(element, QD_LEVEL_FORMAT, problems))
        return NULL;
    g_autofree char *name = qd_reader_require(&reader, element, "game");
    if (name == NULL)
        return NULL;
    g_autoptr(GError) error = NULL;
    const QdSchema *schema = qd_schema_find(name, &error);
    if (schema == NULL) {
        qd_reader_fail(&reader, element, error);
        return NULL;
    }
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    g_autoptr(QdLevel) level = qd_level_new_blank(schema);
    g_autoptr(GPtrArray) sections = list_sections(schema);
    reader.level = level;
    reader.sections = (QdWords)sections->pdata;
    read_root(&reader, element);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier)
        return g_steal_pointer(&level);
    // A mistake in a script may be why a type is missing.
    if (qd_level_count(level, QD_SCRIPTS) > 0)
        schema->declare(level, NULL, problems, NULL);
    return NULL;
}

QdLevel *qd_level_parse(GBytes *bytes, QdProblems *problems)
{
    return qd_level_consume(g_bytes_ref(bytes), problems);
}

QdLevel *qd_level_consume(GBytes *bytes, QdProblems *problems)
{
    QdLevelCensus census = {0};
    g_autoptr(QdXml) xml = qd_xml_consume(bytes, &(QdXmlGuard){qd_level_census_admit, &census}, problems);
    return xml != NULL ? qd_level_from_element(qd_xml_root(xml), problems) : NULL;
}
