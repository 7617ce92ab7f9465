#include "level/writer.h"

#include "base/file.h"
#include "level/art.h"
#include "level/changes.h"
#include "level/children.h"
#include "level/hints.h"
#include "level/id.h"
#include "level/in-place.h"
#include "level/kinds.h"
#include "level/level-xml.h"
#include "level/link.h"
#include "level/project.h"
#include "level/query.h"
#include "level/schema-list.h"

#include <string.h>

static void drop_measured(QdWriter *writer)
{
    if (writer->is_measuring) {
        writer->n_dropped += writer->out->len;
        g_string_truncate(writer->out, 0);
    }
}

static void indent(QdWriter *writer)
{
    for (int32_t i = 0; i < writer->depth; i++)
        g_string_append(writer->out, "  ");
}

static void write_nodes(QdWriter *writer, const GPtrArray *nodes)
{
    for (guint i = 0; i < nodes->len; i++) {
        indent(writer);
        g_string_append_c(g_string_append(writer->out, nodes->pdata[i]), '\n');
    }
}

static void write_before(QdWriter *writer, const QdExtras *extras)
{
    if (extras != NULL) {
        write_nodes(writer, extras->before);
        writer->n_unknown += extras->n_nodes;
    }
}

// An element is begin_tag(), its attributes, and then end_empty(), end_with_text() or open_tag() ...
// close_tag().

static void begin_tag(QdWriter *writer, const char *name, const QdExtras *extras)
{
    write_before(writer, extras);
    indent(writer);
    g_string_append(g_string_append_c(writer->out, '<'), name);
}

static void end_tag(QdWriter *writer, const QdExtras *extras, const char *ending)
{
    if (extras != NULL)
        g_string_append(writer->out, extras->attributes->str);
    g_string_append(writer->out, ending);
}

static void open_tag(QdWriter *writer, const QdExtras *extras)
{
    end_tag(writer, extras, ">\n");
    writer->depth++;
}

static void close_tag(QdWriter *writer, const char *name, const QdExtras *extras)
{
    if (extras != NULL)
        write_nodes(writer, extras->inside);
    writer->depth--;
    indent(writer);
    g_string_append_printf(writer->out, "</%s>\n", name);
}

static void end_empty(QdWriter *writer, const char *name, const QdExtras *extras)
{
    if (extras == NULL || extras->inside->len == 0) {
        end_tag(writer, extras, "/>\n");
        return;
    }
    open_tag(writer, extras);
    close_tag(writer, name, extras);
}

static void end_with_text(QdWriter *writer, const char *name, const QdExtras *extras, const char *text)
{
    end_tag(writer, extras, ">");
    qd_xml_append_text(writer->out, text);
    g_string_append_printf(writer->out, "</%s>\n", name);
}

// In CDATA, so that it can be edited by hand with its < and &.
static void end_with_script(QdWriter *writer, const char *name, const QdItem *item)
{
    g_autoptr(GString) text = g_string_new(qd_item_text(item, &qd_prop_content));
    g_string_replace(text, "]]>", "]]]]><![CDATA[>", 0);
    end_tag(writer, item->extras, "><![CDATA[\n");
    g_string_append_printf(writer->out, "%s\n]]></%s>\n", text->str, name);
}

static void write_property(QdWriter *writer, const QdItem *item, const QdProperty *property)
{
    if (qd_item_has(item, property) && !qd_item_value_is_shared(item, property) &&
        !(writer->is_format_1 && (property == &qd_prop_columns || property == &qd_prop_migrated))) {
        g_autofree char *text = qd_property_format(property, qd_item_get(item, property));
        qd_xml_append_attribute(writer->out, property->name, text);
    }
}

static void write_properties(QdWriter *writer, const QdItem *item, size_t first)
{
    for (size_t i = first; qd_item_property(item, i) != NULL; i++)
        write_property(writer, item, qd_item_property(item, i));
}

static const QdExtras *row_extras(const QdExtras *owner, size_t row)
{
    return owner != NULL && owner->rows != NULL ? g_hash_table_lookup(owner->rows, GSIZE_TO_POINTER(row))
                                                : NULL;
}

static void write_row(QdWriter *writer, const char *name, const QdExtras *owner, size_t row, const char *text)
{
    begin_tag(writer, name, row_extras(owner, row));
    end_with_text(writer, name, row_extras(owner, row), text);
}

// The comments of rows that a resize has cut off.
static void write_orphans(QdWriter *writer, const QdExtras *owner, size_t n_rows)
{
    for (size_t row = n_rows; owner != NULL && owner->rows != NULL && row < QD_MAX_SIDE; row++)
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

// The part of a grid's text that can depend on the cells of an area.
static void measure_cells(QdWriter *writer, const QdGrid *grid, QdRect area, bool is_terrain)
{
    g_autoptr(GString) text = g_string_new(NULL);
    uint32_t cells[QD_MAX_SIDE];
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const QdRect row = {area.x, y, area.width, 1};
        if (is_terrain) {
            qd_grid_read(grid, row, cells);
            spell_terrain(text, cells, row.width);
            qd_xml_append_text(writer->out, text->str);
            drop_measured(writer);
            continue;
        }
        // A letter and a space for each cell up to the last tile, and then the tiles' further letters.
        const int32_t length = qd_grid_row_length(grid, y, QD_NO_TILE);
        writer->n_dropped += (size_t)MAX(2 * length - 1, 0);
        char word[QD_LONGEST_TILE_TEXT];
        QD_FOR_FILLED(cell, grid, row, QD_NO_TILE)
            writer->n_dropped += qd_tile_format(qd_grid_get(grid, cell), word) - 1;
    }
}

// `twin` is the other level's grid with the same rows' extras, or NULL.
static void write_grid(QdWriter *writer, const QdGrid *grid, const QdGrid *twin, const QdExtras *extras,
                       bool is_terrain)
{
    const QdRect bounds = qd_grid_bounds(grid);
    if (twin != NULL && qd_rect_equal(bounds, qd_grid_bounds(twin))) {
        measure_cells(writer, grid, qd_grid_difference(grid, twin), is_terrain);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    Word words[KEPT_WORDS] = {0};
    uint32_t cells[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height && writer->out->len <= QD_MAX_FILE_SIZE; y++) {
        const int32_t width = is_terrain ? bounds.width : qd_grid_row_length(grid, y, QD_NO_TILE);
        qd_grid_read(grid, (QdRect){0, y, width, 1}, cells);
        for (int32_t x = 0; is_terrain && writer->symbols != NULL && x < width; x++)
            cells[x] = qd_symbol_map_get(writer->symbols, cells[x]);
        if (is_terrain)
            spell_terrain(text, cells, width);
        else
            spell_tiles(text, cells, width, words);
        write_row(writer, "row", extras, (size_t)y, text->str);
        drop_measured(writer);
    }
    write_orphans(writer, extras, (size_t)bounds.height);
}

static void write_lines(QdWriter *writer, const char *name, const QdItem *item)
{
    g_auto(GStrv) lines = g_strsplit(qd_item_text(item, &qd_prop_content), "\n", -1);
    for (size_t i = 0; lines[i] != NULL; i++)
        write_row(writer, name, item->extras, i, qd_text_strip(lines[i]));
    write_orphans(writer, item->extras, g_strv_length(lines));
}

static void write_block(QdWriter *writer, const QdBlock *block)
{
    char symbol[8] = {0};
    g_unichar_to_utf8(qd_symbol_map_get(writer->symbols, block->symbol), symbol);
    qd_xml_append_attribute(writer->out, "symbol", symbol);
    write_property(writer, &block->item, &qd_prop_name);
    qd_xml_append_attribute(writer->out, "like", block->type->name);
    write_properties(writer, &block->item, 1);
}

static void write_obstacle(QdWriter *writer, const QdObstacle *obstacle)
{
    write_properties(writer, &obstacle->item, 0);
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
        qd_xml_append_attribute(writer->out, qd_obstacle_field_name(field),
                                qd_obstacle_format_field(field, obstacle->area).text);
    const QdBlock *block = qd_level_block(writer->level, obstacle->symbol);
    qd_xml_append_attribute(writer->out, "block", qd_block_name(block));
    if (qd_block_is_built_in(block) &&
        qd_level_find_block(writer->level, qd_block_name(block), NULL) != block)
        qd_xml_append_attribute(writer->out, "built-in", "true");
}

static void write_object(QdWriter *writer, const QdObject *object)
{
    qd_xml_append_attribute(writer->out, "type", object->type->name);
    g_string_append_printf(writer->out, " x=\"%d\" y=\"%d\"", object->cell.x, object->cell.y);
    write_properties(writer, &object->item, 0);
}

static const QdGrid *twin_of_layer(const QdWriter *writer, const QdItem *layer)
{
    const ptrdiff_t index =
        writer->other != NULL ? qd_level_index_of(writer->other, QD_LAYERS, layer->key) : -1;
    const QdLayer *twin = index >= 0 ? qd_level_get(writer->other, QD_LAYERS, (size_t)index) : NULL;
    return twin != NULL && twin->item.extras == layer->extras ? twin->cells : NULL;
}

static void write_body(QdWriter *writer, const QdPrefab *prefab);

static void write_item(QdWriter *writer, const char *name, const QdItem *item);

static void write_children(QdWriter *writer, const QdItem *item)
{
    for (const QdItem *const *child = qd_item_children(item); *child != NULL; child++)
        write_item(writer, qd_kind_element((*child)->kind), *child);
}

static void write_item(QdWriter *writer, const char *name, const QdItem *item)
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
        write_grid(writer, ((const QdLayer *)item)->cells, twin_of_layer(writer, item), item->extras, false);
        write_children(writer, item);
        close_tag(writer, name, item->extras);
    } else if (item->kind == QD_PICTURES && qd_item_has(item, &qd_prop_content)) {
        open_tag(writer, item->extras);
        write_lines(writer, "row", item);
        close_tag(writer, name, item->extras);
    } else if (item->kind == QD_PREFABS) {
        open_tag(writer, item->extras);
        write_body(writer, (const QdPrefab *)item);
        close_tag(writer, name, item->extras);
    } else if (qd_item_count_children(item) > 0) {
        open_tag(writer, item->extras);
        write_children(writer, item);
        close_tag(writer, name, item->extras);
    } else if (item->kind == QD_SCRIPTS) {
        end_with_script(writer, name, item);
    } else if (item->kind == QD_TEXTS) {
        end_with_text(writer, name, item->extras, qd_item_text(item, &qd_prop_content));
    } else {
        end_empty(writer, name, item->extras);
    }
}

static void write_solution(QdWriter *writer, const QdSolution *solution)
{
    const QdExtras *extras = solution->item.extras;
    begin_tag(writer, "solution", extras);
    g_string_append_printf(writer->out, " seed=\"%" G_GUINT64_FORMAT "\"", solution->seed);
    open_tag(writer, extras);
    write_lines(writer, "input", &solution->item);
    close_tag(writer, "solution", extras);
}

static bool is_written(const QdWriter *writer, const QdItem *item)
{
    return qd_level_owns(writer->level, item) &&
           (item->kind != QD_BLOCKS || !qd_block_is_built_in((const QdBlock *)item));
}

static void write_room(QdWriter *writer, const QdEntry *room)
{
    if (is_written(writer, &room->item))
        qd_writer_level(&(QdWriter){.level = room->level, .out = writer->out, .depth = writer->depth});
}

static void write_any_item(const QdItem *item, void *data)
{
    QdWriter *writer = data;
    if (item->kind == QD_ROOMS)
        write_room(writer, (const QdEntry *)item);
    else if (item->kind == QD_SOLUTIONS)
        write_solution(writer, (const QdSolution *)item);
    else if (item->kind == QD_TEXTS)
        write_item(writer, qd_text_role_name(((const QdText *)item)->role), item);
    else if (qd_level_table(writer->level, item->kind) != NULL)
        write_item(writer, ((const QdRow *)item)->table->element, item);
    else if (is_written(writer, item))
        write_item(writer, qd_kind_element(item->kind), item);
    drop_measured(writer);
}

static void write_items(QdWriter *writer, QdKind kind)
{
    // An obstacle is written with its block's name.
    const bool may_skip =
        writer->other != NULL && ((kind != QD_OBSTACLES && kind != QD_PREFABS) ||
                                  qd_level_lists_equal(writer->level, writer->other, QD_BLOCKS));
    qd_level_visit_unshared(writer->level, may_skip ? writer->other : NULL, kind, write_any_item, writer);
}

static void write_list(QdWriter *writer, QdKind kind, const char *section)
{
    const QdExtras *extras = qd_level_extras(writer->level, kind);
    const QdItem *const *items = qd_level_items(writer->level, kind);
    while (*items != NULL && !is_written(writer, *items))
        items++;
    if (*items == NULL && extras == NULL)
        return;
    begin_tag(writer, section, extras);
    open_tag(writer, extras);
    write_items(writer, kind);
    close_tag(writer, section, extras);
}

static void write_tables(QdWriter *writer)
{
    for (size_t i = 0; i < QD_MAX_TABLES; i++) {
        const QdKind kind = qd_row_kind(i);
        // Another game's table has no rows, but its section may hold comments.
        if (qd_level_count(writer->level, kind) > 0 || qd_level_extras(writer->level, kind) != NULL)
            write_list(writer, kind, qd_schema_known_table(qd_level_schema(writer->level), i)->name);
    }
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

static void write_texts(QdWriter *writer)
{
    if (writer->is_measuring) {
        write_items(writer, QD_TEXTS);
        return;
    }
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    QD_FOR_ITEMS(QdText, text, writer->level, QD_TEXTS)
        g_ptr_array_add(texts, (void *)text);
    // The sort is stable, so hints keep their order.
    g_ptr_array_sort(texts, compare_texts);
    for (guint i = 0; i < texts->len; i++)
        write_any_item(texts->pdata[i], writer);
}

static void write_settings(QdWriter *writer)
{
    const QdItem *settings = qd_level_settings(writer->level);
    bool is_needed = settings->extras != NULL;
    for (size_t i = 0; qd_item_property(settings, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(settings, i);
        is_needed |= qd_item_has(settings, property) && !qd_item_value_is_shared(settings, property);
    }
    if (is_needed)
        write_item(writer, "settings", settings);
}

// For the built-in or the shared blocks that are painted though another block has their symbols.
static void write_aliases(QdWriter *writer, const char *attribute, bool of_shared)
{
    g_autoptr(GString) pairs = g_string_new(NULL);
    QD_FOR_ITEMS(QdBlock, block, writer->level, QD_BLOCKS) {
        const gunichar alias = qd_symbol_map_get(writer->symbols, block->symbol);
        if ((of_shared ? !qd_item_is_shared(&block->item) : !qd_block_is_built_in(block)) ||
            alias == qd_block_file_symbol(block) || !qd_level_uses_symbol(writer->level, block->symbol))
            continue;
        g_string_append_unichar(g_string_append(pairs, pairs->len > 0 ? " " : ""), alias);
        g_string_append_unichar(g_string_append_c(pairs, '='),
                                of_shared ? qd_block_file_symbol(block) : block->symbol);
    }
    if (pairs->len > 0)
        qd_xml_append_attribute(writer->out, attribute, pairs->str);
}

static void write_terrain(QdWriter *writer)
{
    const QdExtras *extras = qd_level_extras(writer->level, QD_PART_TERRAIN);
    begin_tag(writer, "terrain", extras);
    if (writer->symbols != NULL) {
        write_aliases(writer, "built-in", false);
        write_aliases(writer, "shared", true);
    }
    open_tag(writer, extras);
    const bool has_twin = writer->other != NULL && qd_level_extras(writer->other, QD_PART_TERRAIN) == extras;
    write_grid(writer, qd_level_grid(writer->level, QD_TERRAIN),
               has_twin ? qd_level_grid(writer->other, QD_TERRAIN) : NULL, extras, true);
    close_tag(writer, "terrain", extras);
}

static void write_body(QdWriter *writer, const QdPrefab *prefab)
{
    const QdLevel *holder = writer->level;
    const QdLevel *other = g_steal_pointer(&writer->other);
    g_autoptr(QdLevel) piece = qd_level_with_content(holder, prefab->body);
    qd_level_clear(piece, QD_PREFABS);
    writer->level = piece;
    write_terrain(writer);
    write_list(writer, QD_OBSTACLES, "obstacles");
    write_list(writer, QD_OBJECTS, "objects");
    write_list(writer, QD_INSTANCES, "instances");
    write_list(writer, QD_LAYERS, "layers");
    writer->level = holder;
    writer->other = other;
}

// The root's tag, and the sections that levels and projects begin with alike.
static void open_root(QdWriter *writer, const char *name, int32_t format)
{
    const QdLevel *level = writer->level;
    const QdExtras *extras = qd_level_extras(level, QD_PART_ROOT);
    begin_tag(writer, name, extras);
    g_string_append_printf(writer->out, " format=\"%d\" game=\"%s\"", format, qd_level_schema(level)->name);
    if (writer->is_measuring && qd_level_header(level)->id == NULL) {
        writer->n_dropped += strlen(" id=\"\"") + QD_ID_LENGTH;
    } else if (!writer->is_format_1) {
        g_autofree char *id = qd_level_id(level);
        qd_xml_append_attribute(writer->out, "id", id);
    }
    write_properties(writer, &qd_level_header(level)->item, 0);
    open_tag(writer, extras);
    // A measure counts the symbols as they are in memory, which may be off by a byte for each of those cells.
    writer->symbols = writer->is_measuring ? NULL : qd_symbol_map_for_writing(level);
    write_texts(writer);
    write_settings(writer);
    write_list(writer, QD_SCRIPTS, "scripts");
    write_list(writer, QD_BLOCKS, "blocks");
    write_list(writer, QD_PREFABS, "prefabs");
}

static void close_root(QdWriter *writer, const char *name)
{
    const QdExtras *extras = qd_level_extras(writer->level, QD_PART_ROOT);
    close_tag(writer, name, extras);
    if (extras != NULL)
        write_nodes(writer, extras->after);
    g_clear_pointer(&writer->symbols, g_hash_table_unref);
}

void qd_writer_project(QdWriter *writer)
{
    open_root(writer, "project", QD_PROJECT_FORMAT);
    write_list(writer, QD_SHEETS, "sheets");
    write_list(writer, QD_PICTURES, "pictures");
    write_list(writer, QD_SOUNDS, "sounds");
    write_list(writer, QD_RULESETS, "rulesets");
    write_list(writer, QD_THEMES, "themes");
    write_list(writer, QD_TRANSLATIONS, "translations");
    write_list(writer, QD_WORLDS, "worlds");
    write_list(writer, QD_ENTRIES, "levels");
    write_list(writer, QD_EXITS, "exits");
    close_root(writer, "project");
}

void qd_writer_level(QdWriter *writer)
{
    const QdLevel *given = writer->level;
    g_autoptr(QdLevel) level = qd_level_copy(given);
    qd_level_leave_prefab(level);
    writer->level = level;
    open_root(writer, "level", writer->is_format_1 ? 1 : QD_LEVEL_FORMAT);
    if (qd_schema_has_terrain(qd_level_schema(level)))
        write_terrain(writer);
    write_list(writer, QD_OBSTACLES, "obstacles");
    write_list(writer, QD_OBJECTS, "objects");
    write_list(writer, QD_INSTANCES, "instances");
    write_tables(writer);
    write_list(writer, QD_TRANSLATIONS, "translations");
    write_list(writer, QD_SHEETS, "sheets");
    write_list(writer, QD_PICTURES, "pictures");
    write_list(writer, QD_SOUNDS, "sounds");
    write_list(writer, QD_RULESETS, "rulesets");
    write_list(writer, QD_THEMES, "themes");
    write_list(writer, QD_LAYERS, "layers");
    write_list(writer, QD_ROOMS, "rooms");
    write_items(writer, QD_SOLUTIONS);
    close_root(writer, "level");
    writer->level = given;
}
