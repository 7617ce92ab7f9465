#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/art.h"
#include "level/level-xml.h"
#include "level/query.h"

#include <string.h>

typedef struct {
    const QdLevel *level;
    GString *out;
    int32_t depth;
    size_t n_unknown;
} Writer;

static void indent(Writer *writer)
{
    for (int32_t i = 0; i < writer->depth; i++)
        g_string_append(writer->out, "  ");
}

static void write_nodes(Writer *writer, const GPtrArray *nodes)
{
    for (guint i = 0; i < nodes->len; i++) {
        indent(writer);
        g_string_append_c(g_string_append(writer->out, nodes->pdata[i]), '\n');
    }
}

static void write_before(Writer *writer, const QdExtras *extras)
{
    if (extras != NULL) {
        write_nodes(writer, extras->before);
        writer->n_unknown += extras->n_nodes;
    }
}

// An element is begin_tag(), its attributes, and then end_empty(), end_with_text() or open_tag() ...
// close_tag().

static void begin_tag(Writer *writer, const char *name, const QdExtras *extras)
{
    write_before(writer, extras);
    indent(writer);
    g_string_append(g_string_append_c(writer->out, '<'), name);
}

static void end_tag(Writer *writer, const QdExtras *extras, const char *ending)
{
    if (extras != NULL)
        g_string_append(writer->out, extras->attributes->str);
    g_string_append(writer->out, ending);
}

static void open_tag(Writer *writer, const QdExtras *extras)
{
    end_tag(writer, extras, ">\n");
    writer->depth++;
}

static void close_tag(Writer *writer, const char *name, const QdExtras *extras)
{
    if (extras != NULL)
        write_nodes(writer, extras->inside);
    writer->depth--;
    indent(writer);
    g_string_append_printf(writer->out, "</%s>\n", name);
}

static void end_empty(Writer *writer, const char *name, const QdExtras *extras)
{
    if (extras == NULL || extras->inside->len == 0) {
        end_tag(writer, extras, "/>\n");
        return;
    }
    open_tag(writer, extras);
    close_tag(writer, name, extras);
}

static void end_with_text(Writer *writer, const char *name, const QdExtras *extras, const char *text)
{
    end_tag(writer, extras, ">");
    qd_xml_append_text(writer->out, text);
    g_string_append_printf(writer->out, "</%s>\n", name);
}

// In CDATA, so that it can be edited by hand with its < and &.
static void end_with_script(Writer *writer, const char *name, const QdItem *item)
{
    g_autoptr(GString) text = g_string_new(qd_item_text(item, &qd_prop_content));
    g_string_replace(text, "]]>", "]]]]><![CDATA[>", 0);
    end_tag(writer, item->extras, "><![CDATA[\n");
    g_string_append_printf(writer->out, "%s\n]]></%s>\n", text->str, name);
}

static void write_property(Writer *writer, const QdItem *item, const QdProperty *property)
{
    if (qd_item_has(item, property)) {
        g_autofree char *text = qd_property_format(property, qd_item_get(item, property));
        qd_xml_append_attribute(writer->out, property->name, text);
    }
}

static void write_properties(Writer *writer, const QdItem *item, size_t first)
{
    for (size_t i = first; qd_item_property(item, i) != NULL; i++)
        write_property(writer, item, qd_item_property(item, i));
}

static const QdExtras *row_extras(const QdExtras *owner, size_t row)
{
    return owner != NULL && owner->rows != NULL ? g_hash_table_lookup(owner->rows, GSIZE_TO_POINTER(row))
                                                : NULL;
}

static void write_row(Writer *writer, const char *name, const QdExtras *owner, size_t row, const char *text)
{
    begin_tag(writer, name, row_extras(owner, row));
    end_with_text(writer, name, row_extras(owner, row), text);
}

// The comments of rows that a resize has cut off.
static void write_orphans(Writer *writer, const QdExtras *owner, size_t n_rows)
{
    for (size_t row = n_rows; owner != NULL && owner->rows != NULL && row < QD_MOST_SIDE; row++)
        write_before(writer, row_extras(owner, row));
}

// A layer has millions of cells and few different ones, so their words are kept, and copied at a fixed size.
typedef struct {
    uint32_t cell, length;
    char text[QD_LONGEST_TILE_TEXT + 2];
} Word;

enum {
    KEPT_WORDS = 1024
};

static void spell_tiles(GString *text, const uint32_t *cells, int32_t width, Word *words)
{
    while (width > 0 && cells[width - 1] == QD_NO_TILE)
        width--;
    char *out = g_string_set_size(text, (size_t)width * sizeof words->text)->str;
    for (int32_t x = 0; x < width; x++) {
        Word *word = &words[(cells[x] ^ cells[x] >> 21) % KEPT_WORDS];
        if (word->cell != cells[x] || word->length == 0) {
            word->cell = cells[x];
            word->length = (uint32_t)qd_tile_format(cells[x], word->text);
            word->text[word->length++] = ' ';
        }
        memcpy(out, word->text, sizeof word->text);
        out += word->length;
    }
    g_string_truncate(text, (size_t)(out - text->str) - (width > 0));
}

static void spell_terrain(GString *text, const uint32_t *cells, int32_t width)
{
    g_string_truncate(text, 0);
    for (int32_t x = 0; x < width; x++) {
        if (cells[x] < 0x80)
            g_string_append_c(text, (char)cells[x]);
        else
            g_string_append_unichar(text, cells[x]);
    }
}

static void write_grid(Writer *writer, const QdGrid *grid, const QdExtras *extras, bool is_terrain)
{
    const QdRect bounds = qd_grid_bounds(grid);
    g_autoptr(GString) text = g_string_new(NULL);
    Word words[KEPT_WORDS] = {0};
    uint32_t cells[QD_MOST_SIDE];
    for (int32_t y = 0; y < bounds.height && writer->out->len <= QD_MAX_FILE_SIZE; y++) {
        qd_grid_read(grid, (QdRect){0, y, bounds.width, 1}, cells);
        if (is_terrain)
            spell_terrain(text, cells, bounds.width);
        else
            spell_tiles(text, cells, bounds.width, words);
        write_row(writer, "row", extras, (size_t)y, text->str);
    }
    write_orphans(writer, extras, (size_t)bounds.height);
}

static void write_lines(Writer *writer, const char *name, const QdItem *item)
{
    g_auto(GStrv) lines = g_strsplit(qd_item_text(item, &qd_prop_content), "\n", -1);
    for (size_t i = 0; lines[i] != NULL; i++)
        write_row(writer, name, item->extras, i, qd_text_strip(lines[i]));
    write_orphans(writer, item->extras, g_strv_length(lines));
}

static void write_block(Writer *writer, const QdBlock *block)
{
    char symbol[8] = {0};
    g_unichar_to_utf8(block->symbol, symbol);
    qd_xml_append_attribute(writer->out, "symbol", symbol);
    write_property(writer, &block->item, &qd_prop_name);
    qd_xml_append_attribute(writer->out, "like", block->type->name);
    write_properties(writer, &block->item, 1);
}

static void write_obstacle(Writer *writer, const QdObstacle *obstacle)
{
    write_properties(writer, &obstacle->item, 0);
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
        qd_xml_append_attribute(writer->out, qd_obstacle_field_name(field),
                                qd_obstacle_format_field(field, obstacle->area).text);
    qd_xml_append_attribute(writer->out, "block",
                            qd_block_name(qd_level_block(writer->level, obstacle->symbol)));
}

static void write_object(Writer *writer, const QdObject *object)
{
    qd_xml_append_attribute(writer->out, "type", object->type->name);
    g_string_append_printf(writer->out, " x=\"%d\" y=\"%d\"", object->cell.x, object->cell.y);
    write_properties(writer, &object->item, 0);
}

static void write_item(Writer *writer, const char *name, const QdItem *item)
{
    begin_tag(writer, name, item->extras);
    if (item->kind == QD_BLOCKS)
        write_block(writer, (const QdBlock *)item);
    else if (item->kind == QD_OBSTACLES)
        write_obstacle(writer, (const QdObstacle *)item);
    else if (item->kind == QD_OBJECTS)
        write_object(writer, (const QdObject *)item);
    else
        write_properties(writer, item, 0);

    if (item->kind == QD_LAYERS) {
        open_tag(writer, item->extras);
        write_grid(writer, ((const QdLayer *)item)->cells, item->extras, false);
        close_tag(writer, name, item->extras);
    } else if (item->kind == QD_PICTURES && qd_item_has(item, &qd_prop_content)) {
        open_tag(writer, item->extras);
        write_lines(writer, "row", item);
        close_tag(writer, name, item->extras);
    } else if (item->kind == QD_SCRIPTS) {
        end_with_script(writer, name, item);
    } else if (item->kind == QD_TEXTS) {
        end_with_text(writer, name, item->extras, qd_item_text(item, &qd_prop_content));
    } else {
        end_empty(writer, name, item->extras);
    }
}

static void write_list(Writer *writer, QdKind kind, const char *section, const char *name)
{
    const QdExtras *extras = qd_level_extras(writer->level, kind);
    const QdItem *const *items = qd_level_items(writer->level, kind);
    while (kind == QD_BLOCKS && *items != NULL && qd_block_is_built_in((const QdBlock *)*items))
        items++;
    if (*items == NULL && extras == NULL)
        return;
    begin_tag(writer, section, extras);
    open_tag(writer, extras);
    for (; *items != NULL; items++)
        write_item(writer, name, *items);
    close_tag(writer, section, extras);
}

static int compare_texts(const void *a, const void *b)
{
    const QdText *ours = *(const QdText *const *)a;
    const QdText *theirs = *(const QdText *const *)b;
    if (ours->role != theirs->role)
        return (int)ours->role - (int)theirs->role;
    return strcmp(qd_item_text(&ours->item, &qd_prop_language),
                  qd_item_text(&theirs->item, &qd_prop_language));
}

static void write_texts(Writer *writer)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    QD_FOR_ITEMS(QdText, text, writer->level, QD_TEXTS)
        g_ptr_array_add(texts, (void *)text);
    // The sort is stable, so hints keep their order.
    g_ptr_array_sort(texts, compare_texts);
    for (guint i = 0; i < texts->len; i++)
        write_item(writer, qd_text_role_name(((const QdText *)texts->pdata[i])->role), texts->pdata[i]);
}

static void write_settings(Writer *writer)
{
    const QdItem *settings = qd_level_settings(writer->level);
    if (settings->extras != NULL || (settings->values != NULL && settings->values->len > 0))
        write_item(writer, "settings", settings);
}

static void write_terrain(Writer *writer)
{
    const QdExtras *extras = qd_level_extras(writer->level, QD_PART_TERRAIN);
    begin_tag(writer, "terrain", extras);
    open_tag(writer, extras);
    write_grid(writer, qd_level_grid(writer->level, QD_TERRAIN), extras, true);
    close_tag(writer, "terrain", extras);
}

static void write_solution(Writer *writer, const QdSolution *solution)
{
    const QdExtras *extras = solution->item.extras;
    begin_tag(writer, "solution", extras);
    g_string_append_printf(writer->out, " seed=\"%" G_GUINT64_FORMAT "\"", solution->seed);
    open_tag(writer, extras);
    write_lines(writer, "input", &solution->item);
    close_tag(writer, "solution", extras);
}

bool qd_level_append_element(const QdLevel *level, GString *out, int32_t depth, GError **error)
{
    Writer writer = {.level = level, .out = out, .depth = depth};
    const QdExtras *extras = qd_level_extras(level, QD_PART_ROOT);
    begin_tag(&writer, "level", extras);
    g_string_append_printf(out, " format=\"%d\" game=\"%s\"", QD_LEVEL_FORMAT, qd_level_schema(level)->name);
    open_tag(&writer, extras);
    write_texts(&writer);
    write_settings(&writer);
    write_list(&writer, QD_SCRIPTS, "scripts", "script");
    write_list(&writer, QD_BLOCKS, "blocks", "block");
    if (qd_schema_has_terrain(qd_level_schema(level)))
        write_terrain(&writer);
    write_list(&writer, QD_OBSTACLES, "obstacles", "obstacle");
    write_list(&writer, QD_OBJECTS, "objects", "object");
    write_list(&writer, QD_WAVES, "waves", "squad");
    write_list(&writer, QD_SHEETS, "sheets", "sheet");
    write_list(&writer, QD_PICTURES, "pictures", "picture");
    write_list(&writer, QD_LAYERS, "layers", "layer");
    QD_FOR_ITEMS(QdSolution, solution, level, QD_SOLUTIONS)
        write_solution(&writer, solution);
    close_tag(&writer, "level", extras);
    if (extras != NULL)
        write_nodes(&writer, extras->after);

    // Lists refuse to grow past their limits, but pasting can multiply comments.
    if (writer.n_unknown > QD_MOST_UNKNOWN)
        return qd_fail(error, _("the level has more unknown elements and comments than the limit of %d"),
                       QD_MOST_UNKNOWN);
    return qd_file_check_size(out->len, error);
}

GBytes *qd_level_serialise(const QdLevel *level, GError **error)
{
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    return qd_level_append_element(level, out, 0, error) ? g_string_free_to_bytes(g_steal_pointer(&out))
                                                         : NULL;
}
