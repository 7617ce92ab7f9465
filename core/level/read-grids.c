#include "base/i18n.h"
#include "level/art.h"
#include "level/own-blocks.h"
#include "level/reader.h"
#include "level/symbols.h"

#include <string.h>

// The width that most rows have, so that the odd row is the one blamed.
static int32_t default_width(const GPtrArray *rows)
{
    uint16_t votes[QD_MAX_SIDE + 2] = {0};
    int32_t commonest = 0;
    for (guint y = 0; y < rows->len; y++) {
        const int32_t width = (int32_t)MIN(g_utf8_strlen(rows->pdata[y], -1), QD_MAX_SIDE + 1);
        if (++votes[width] > votes[commonest] || commonest == 0)
            commonest = width;
    }
    return commonest;
}

static void report_symbol(QdReader *reader, int32_t line, gunichar symbol, int32_t column)
{
    char text[8] = {0};
    g_unichar_to_utf8(symbol, text);
    g_autofree char *quoted = qd_text_printable(text);
    g_autoptr(GString) known = g_string_new(NULL);
    QD_FOR_ITEMS(QdBlock, block, reader->level, QD_BLOCKS) {
        if (!qd_block_is_hidden(block))
            g_string_append_unichar(g_string_append(known, known->len > 0 ? " " : ""),
                                    qd_block_file_symbol(block));
    }
    // Translators: for example, "`§` in column 6 is not a Blast block; the symbols are . # x".
    qd_problems_error(reader->problems, line, _("`%s` in column %d is not a %s block; the symbols are %s"),
                      quoted, column, qd_schema_label(qd_level_schema(reader->level)), known->str);
}

static void read_terrain_row(QdReader *reader, QdSymbolMap *symbols, QdGrid **grid, int32_t y,
                             const char *row, int32_t line)
{
    uint32_t cells[QD_MAX_SIDE];
    gunichar last = 0;
    gunichar block = 0;
    int32_t x = 0;
    for (; *row != '\0'; row = g_utf8_next_char(row), x++) {
        const gunichar symbol = (guchar)*row < 0x80 ? (guchar)*row : g_utf8_get_char(row);
        block = symbol == last ? block : qd_symbol_map_get(symbols, symbol);
        last = symbol;
        if (block == 0) {
            report_symbol(reader, line, symbol, x + 1);
            return;
        }
        cells[x % QD_MAX_SIDE] = block;
    }
    const int32_t width = qd_grid_bounds(*grid).width;
    qd_grid_write(grid, (QdRect){0, y, MIN(x, width), 1}, cells);
    if (x != width)
        qd_problems_error(
            reader->problems, line,
            qd_plural("this row has %d cell and the others %d", "this row has %d cells and the others %d", x),
            x, width);
}

static const QdBlock *aliased_block(const QdLevel *level, gunichar symbol, bool is_shared)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (is_shared ? qd_item_is_shared(&block->item) && qd_block_file_symbol(block) == symbol
                      : qd_block_is_built_in(block) && block->symbol == symbol)
            return block;
    }
    return NULL;
}

// Pairs such as `1=x`: in these rows, 1 is the built-in or shared block whose symbol x another block has.
static void read_aliases(QdReader *reader, const QdXmlNode *element, const char *name, QdSymbolMap *symbols)
{
    const char *text = qd_xml_attribute(element, name);
    g_auto(GStrv) pairs = g_strsplit(text != NULL ? text : "", " ", -1);
    for (char **pair = pairs; *pair != NULL; pair++) {
        glong length = 0;
        g_autofree gunichar *parts = g_utf8_to_ucs4_fast(*pair, -1, &length);
        const QdBlock *block = length == 3 && parts[1] == '='
                                   ? aliased_block(reader->level, parts[2], strcmp(name, "shared") == 0)
                                   : NULL;
        g_autofree char *quoted = qd_text_excerpt(*pair);
        if (block != NULL)
            qd_symbol_map_set(symbols, parts[0], block->symbol);
        else if (length > 0)
            qd_problems_error(
                reader->problems, element->line,
                _("`%s` must pair a symbol with that of a block, as in `1=x`, and `%s` does not"), name,
                quoted);
    }
}

void qd_reader_terrain(QdReader *reader, const QdXmlNode *element)
{
    QdExtras **extras = qd_level_edit_extras(reader->level, QD_PART_TERRAIN);
    qd_reader_attributes(reader, element, NULL, QD_WORDS("built-in", "shared"), extras);
    g_autoptr(GHashTable) symbols = qd_symbol_map_for_reading(reader->level, reader->library);
    read_aliases(reader, element, "built-in", symbols);
    read_aliases(reader, element, "shared", symbols);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) rows = qd_reader_rows(reader, element, QD_WORDS("row"), lines, extras);
    const int32_t width = default_width(rows);
    if (width == 0) {
        qd_problems_error(reader->problems, element->line,
                          _("the terrain has no cells; add rows such as `<row>#..#</row>`"));
        return;
    }
    if (rows->len > QD_MAX_SIDE) {
        qd_problems_error(reader->problems, element->line,
                          _("the level is taller than the limit of %zu cells"), (size_t)QD_MAX_SIDE);
        return;
    }
    if (width > QD_MAX_SIDE) {
        qd_problems_error(reader->problems, g_array_index(lines, int32_t, 0),
                          _("the level is wider than the limit of %d cells"), QD_MAX_SIDE);
        return;
    }
    QdGrid **grid = qd_level_edit_grid(reader->level, QD_TERRAIN);
    qd_grid_unref(*grid);
    *grid = qd_grid_new(width, (int32_t)rows->len, QD_EMPTY);
    for (guint y = 0; y < rows->len; y++)
        read_terrain_row(reader, symbols, grid, (int32_t)y, rows->pdata[y], g_array_index(lines, int32_t, y));
}

static void read_layer_row(QdReader *reader, QdLayer *layer, int32_t y, const char *row, int32_t line)
{
    uint32_t cells[QD_MAX_SIDE];
    int32_t x = 0;
    for (; *row != '\0'; x++) {
        uint32_t cell = QD_NO_TILE;
        if (!qd_tile_parse(&row, &cell)) {
            qd_problems_error(
                reader->problems, line,
                _("cell %d of this row is not a tile; write `.`, or a tile such as `12` or `1:12h`"), x + 1);
            return;
        }
        cells[x % QD_MAX_SIDE] = cell;
        while (g_ascii_isspace(*row))
            row++;
    }
    const int32_t width = qd_grid_bounds(layer->cells).width;
    if (y < qd_grid_bounds(layer->cells).height)
        qd_grid_write(&layer->cells, (QdRect){0, y, MIN(x, width), 1}, cells);
    if (x > width)
        qd_problems_error(reader->problems, line,
                          qd_plural("this row has %d tile, more than the terrain’s width of %d",
                                    "this row has %d tiles, more than the terrain’s width of %d", x),
                          x, width);
}

void qd_reader_layer_cells(QdReader *reader, const QdXmlNode *element, QdLayer *layer)
{
    const QdRect bounds = qd_level_bounds(reader->level);
    layer->cells = qd_grid_new(bounds.width, bounds.height, QD_NO_TILE);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) rows =
        qd_reader_rows(reader, element, QD_WORDS("row", "decoration"), lines, &layer->item.extras);
    // Without sound terrain there is no size to hold the layer to.
    if (qd_problems_count(reader->problems, QD_SEVERITY_ERROR) > 0)
        return;
    if (rows->len > (guint)bounds.height)
        qd_problems_error(reader->problems, element->line,
                          _("this layer has more rows than the terrain’s height of %d"), bounds.height);
    for (guint y = 0; y < rows->len; y++)
        read_layer_row(reader, layer, (int32_t)y, rows->pdata[y], g_array_index(lines, int32_t, y));
}
