#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/link.h"
#include "level/own-blocks.h"
#include "level/picture.h"
#include "level/project.h"
#include "level/query.h"
#include "level/reader.h"
#include "level/schema-list.h"
#include "level/sound.h"
#include "level/symbols.h"
#include "level/types.h"

#include <string.h>

// Each of these makes the item that an element describes, or reports why not and returns NULL.

// Whether a later block may not take this one's symbol or name.
static bool holds_its_own(const QdReader *reader, const QdBlock *block)
{
    return qd_block_is_built_in(block) ? reader->is_format_1 : qd_level_owns(reader->level, &block->item);
}

static const QdBlock *find_rival(const QdReader *reader, gunichar symbol)
{
    QD_FOR_ITEMS(QdBlock, block, reader->level, QD_BLOCKS) {
        if (qd_block_file_symbol(block) == symbol && holds_its_own(reader, block))
            return block;
    }
    return NULL;
}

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
    const QdBlock *rival = find_rival(reader, g_utf8_get_char(symbol));
    const QdBlock *namesake = qd_level_block_called(reader->level, name);
    if (type == NULL) {
        qd_reader_fail(reader, element, error);
    } else if (g_utf8_strlen(symbol, -1) != 1 || !qd_symbol_is_valid(g_utf8_get_char(symbol))) {
        qd_problems_error(reader->problems, element->line,
                          _("`symbol` must be one visible character, not `%s`"), quoted_symbol);
    } else if (rival != NULL) {
        qd_problems_error(reader->problems, element->line,
                          _("the symbol `%s` already stands for `%s`; choose another"), quoted_symbol,
                          qd_block_name(rival));
    } else if (*name == '\0' || (namesake != NULL && holds_its_own(reader, namesake))) {
        qd_problems_error(reader->problems, element->line, _("the block needs a name of its own, not `%s`"),
                          quoted_name);
    } else {
        if (namesake != NULL && !qd_block_is_built_in(namesake))
            qd_level_remove(reader->level, QD_BLOCKS,
                            (size_t)qd_level_index_of(reader->level, QD_BLOCKS, namesake->item.key));
        QdBlock *block = qd_item_new(QD_BLOCKS);
        block->type = type;
        qd_block_claim_symbol(block, reader->level, g_utf8_get_char(symbol));
        return &block->item;
    }
    return NULL;
}

/// Asks for the built-in block, where one of the level's own has taken its name.
static const QdProperty BUILT_IN = {.name = "built-in", .type = QD_TYPE_BOOL};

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
    const char *mark = reader->is_format_1 ? NULL : qd_xml_attribute(element, BUILT_IN.name);
    QdValue is_built_in = {given == NULL};
    if (block == NULL || (mark != NULL && !qd_property_parse(&BUILT_IN, mark, &is_built_in, &error))) {
        qd_reader_fail(reader, element, error);
        return NULL;
    }
    QdObstacle *obstacle = qd_item_new(QD_OBSTACLES);
    const QdBlockType *type = is_built_in.number ? qd_level_find_block_type(reader->level, name, NULL) : NULL;
    obstacle->symbol = type != NULL ? type->symbol : block->symbol;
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
    g_autoptr(GPtrArray) rows =
        qd_reader_rows(reader, element, QD_WORDS("row"), lines, &picture->item.extras);
    if (qd_item_has(&picture->item, &qd_prop_frame_tiles)) {
        picture->form = QD_PICTURE_TILES;
        if (rows->len > 0 || qd_item_has(&picture->item, &qd_prop_frames) ||
            qd_item_has(&picture->item, &qd_prop_file))
            qd_problems_error(
                reader->problems, element->line,
                _("a picture with `tiles` has no file, rows or frames; remove one or the other"));
        return;
    }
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

static QdItem *read_sound(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    g_autofree char *file = qd_reader_require(reader, element, qd_prop_file.name);
    if (name == NULL || file == NULL)
        return NULL;
    if (qd_sound_name_is_valid(name) && qd_level_sound(reader->level, name) == NULL)
        return qd_item_new(QD_SOUNDS);
    g_autofree char *quoted = qd_text_excerpt(name);
    qd_problems_error(reader->problems, element->line,
                      _("the sound needs a name of its own, of up to %d characters with no slash, not `%s`"),
                      QD_LONGEST_SOUND_NAME, quoted);
    return NULL;
}

static QdItem *read_layer(QdReader *reader, const QdXmlNode *element)
{
    QdLayer *layer = qd_item_new(QD_LAYERS);
    qd_reader_layer_cells(reader, element, layer);
    return &layer->item;
}

static QdItem *read_ruleset_or_theme(QdReader *reader, const QdXmlNode *element)
{
    const QdKind kind = qd_xml_is(element, "theme") ? QD_THEMES : QD_RULESETS;
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    if (name == NULL)
        return NULL;
    QD_FOR_ITEMS(QdItem, other, reader->level, kind) {
        if (strcmp(qd_item_text(other, &qd_prop_name), name) != 0)
            continue;
        g_autofree char *quoted = qd_text_excerpt(name);
        qd_problems_error(reader->problems, element->line, _("the name `%s` is taken; choose another"),
                          quoted);
        return NULL;
    }
    return qd_item_new(kind);
}

static QdItem *read_entry(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *file = qd_reader_require(reader, element, qd_prop_file.name);
    return file != NULL ? qd_item_new(QD_ENTRIES) : NULL;
}

static QdItem *read_exit(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *from = qd_reader_require(reader, element, qd_prop_from.name);
    g_autofree char *to = qd_reader_require(reader, element, qd_prop_to.name);
    return from != NULL && to != NULL ? qd_item_new(QD_EXITS) : NULL;
}

static QdItem *read_world(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    return name != NULL ? qd_item_new(QD_WORLDS) : NULL;
}

static QdItem *read_translation(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *language = qd_reader_require(reader, element, qd_prop_language.name);
    return language != NULL ? qd_item_new(QD_TRANSLATIONS) : NULL;
}

typedef struct {
    const char *section, *element;
    QdKind kind;
    QdItem *(*read)(QdReader *reader, const QdXmlNode *element); ///< NULL for a table.
    QdWords handled;
} ListFormat;

static const ListFormat LISTS[] = {
    {"scripts", "script", QD_SCRIPTS, read_script, NULL},
    {"blocks", "block", QD_BLOCKS, read_block, QD_WORDS("symbol", "like")},
    {"obstacles", "obstacle", QD_OBSTACLES, read_obstacle,
     QD_WORDS("x", "y", "width", "height", "block", "built-in")},
    {"objects", "object", QD_OBJECTS, read_object, QD_WORDS("type", "x", "y")},
    {"sheets", "sheet", QD_SHEETS, read_sheet, NULL},
    {"pictures", "picture", QD_PICTURES, read_picture, NULL},
    {"sounds", "sound", QD_SOUNDS, read_sound, NULL},
    {"rulesets", "ruleset", QD_RULESETS, read_ruleset_or_theme, NULL},
    {"themes", "theme", QD_THEMES, read_ruleset_or_theme, NULL},
    {"layers", "layer", QD_LAYERS, read_layer, NULL},
    {"prefabs", "prefab", QD_PREFABS, qd_reader_prefab, NULL},
    {"instances", "instance", QD_INSTANCES, qd_reader_instance, NULL},
    {"translations", "translation", QD_TRANSLATIONS, read_translation, NULL},
    {"levels", "level", QD_ENTRIES, read_entry, NULL},
    {"exits", "exit", QD_EXITS, read_exit, NULL},
    {"worlds", "world", QD_WORLDS, read_world, NULL},
};

const QdXmlNode *qd_reader_section(QdReader *reader, const QdXmlNode *root, const char *name,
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
    const QdXmlNode *section = qd_reader_section(reader, root, format->section, extras);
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
        else if (format->kind == QD_PREFABS)
            qd_reader_prefab_body(reader, element, (QdPrefab *)item);
        else
            qd_reader_children(reader, element, item);
        qd_level_append(reader->level, item);
    }
    qd_reader_inside(reader, section, QD_WORDS(format->element), extras);
}

void qd_reader_list(QdReader *reader, const QdXmlNode *root, QdKind kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        if (LISTS[i].kind == kind)
            read_list(reader, root, &LISTS[i]);
    }
    const size_t index = qd_table_index(kind);
    const QdTableType *table =
        index < QD_MAX_TABLES ? qd_schema_known_table(qd_level_schema(reader->level), index) : NULL;
    if (table != NULL)
        read_list(reader, root, &(ListFormat){table->name, table->element, kind});
}
