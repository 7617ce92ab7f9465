#include "level/tile-lists.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

static char **split_words(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit_set(text, " \t\n,", -1);
    for (char **part = parts; *part != NULL; part++) {
        if (**part != '\0')
            g_strv_builder_add(words, *part);
    }
    return g_strv_builder_end(words);
}

static void append_tile(GString *text, const char *before, uint32_t tile)
{
    char word[QD_LONGEST_TILE_TEXT];
    g_string_append_len(g_string_append(text, before), word, (gssize)qd_tile_format(tile, word));
}

GArray *qd_tile_list_parse(const char *text)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_auto(GStrv) words = split_words(text);
    for (char **word = words; *word != NULL; word++) {
        const char *at = *word;
        uint32_t tile = QD_NO_TILE;
        if (!qd_tile_parse(&at, &tile) || tile == QD_NO_TILE)
            return NULL;
        g_array_append_val(tiles, tile);
    }
    return g_steal_pointer(&tiles);
}

char *qd_tile_list_format(const uint32_t *tiles, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        append_tile(text, i > 0 ? " " : "", tiles[i]);
    return g_string_free(text, FALSE);
}

uint32_t qd_tile_list_first(const char *text)
{
    uint32_t tile = QD_NO_TILE;
    // The plain case needs no list.
    if (*text == '\0' || qd_tile_parse(&(const char *){text}, &tile))
        return tile;
    g_autoptr(GArray) tiles = qd_tile_list_parse(text);
    return tiles != NULL && tiles->len > 0 ? g_array_index(tiles, uint32_t, 0) : QD_NO_TILE;
}

GArray *qd_number_list_parse(const char *text, uint32_t min, uint32_t max)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_auto(GStrv) words = split_words(text);
    for (char **word = words; *word != NULL; word++) {
        guint64 number = 0;
        if (!g_ascii_string_to_unsigned(*word, 10, min, max, &number, NULL))
            return NULL;
        g_array_append_vals(numbers, &(uint32_t){(uint32_t)number}, 1);
    }
    return g_steal_pointer(&numbers);
}

char *qd_number_list_format(const uint32_t *numbers, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s%u", i > 0 ? " " : "", numbers[i]);
    return g_string_free(text, FALSE);
}

// Rows may stop early, as a layer's do.
static bool parse_output(const char *word, QdRuleOutput *output)
{
    g_auto(GStrv) halves = g_strsplit(word, "*", 2);
    g_auto(GStrv) rows = g_strsplit(halves[0], "/", QD_LARGEST_OUTPUT + 1);
    guint64 weight = 1;
    if (halves[1] != NULL && !g_ascii_string_to_unsigned(halves[1], 10, 1, QD_MAX_WEIGHT, &weight, NULL))
        return false;
    *output = (QdRuleOutput){{0, (int32_t)g_strv_length(rows)}, (int32_t)weight};
    for (int32_t y = 0; y < MIN(output->size.y, QD_LARGEST_OUTPUT); y++) {
        g_auto(GStrv) cells = g_strsplit(rows[y], "+", QD_LARGEST_OUTPUT + 1);
        for (int32_t x = 0; cells[x] != NULL; x++) {
            if (x == QD_LARGEST_OUTPUT || !qd_tile_parse(&(const char *){cells[x]}, &output->tiles[y][x]))
                return false;
            output->size.x = MAX(output->size.x, x + 1);
        }
    }
    return output->size.x > 0 && output->size.y <= QD_LARGEST_OUTPUT;
}

GArray *qd_outputs_parse(const char *text, GError **error)
{
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
    g_auto(GStrv) words = split_words(text);
    for (char **word = words; *word != NULL; word++) {
        QdRuleOutput output;
        if (outputs->len == QD_MAX_OUTPUTS) {
            g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("`%s` is a longer list than the limit of %u"),
                        "tiles", (guint)QD_MAX_OUTPUTS);
            return NULL;
        }
        if (!parse_output(*word, &output)) {
            g_autofree char *quoted = qd_text_excerpt(*word);
            g_set_error(
                error, QD_ERROR, QD_ERROR_INVALID,
                _("`%s` is not a tile such as `1:12` or `1:12*3`, or a stamp such as `1:4+1:5/1:8+1:9` of "
                  "up to %d tiles a side"),
                quoted, QD_LARGEST_OUTPUT);
            return NULL;
        }
        g_array_append_val(outputs, output);
    }
    return g_steal_pointer(&outputs);
}

char *qd_outputs_format(const QdRuleOutput *outputs, size_t count)
{
    GString *text = g_string_new(NULL);
    for (const QdRuleOutput *output = outputs; output < outputs + count; output++) {
        const QdRect cells = {0, 0, output->size.x, output->size.y};
        g_string_append(text, output > outputs ? " " : "");
        QD_FOR_CELLS(cell, cells) {
            const char *row_start = cell.y > 0 ? "/" : "";
            append_tile(text, cell.x > 0 ? "+" : row_start, output->tiles[cell.y][cell.x]);
        }
        if (output->weight != 1)
            g_string_append_printf(text, "*%d", output->weight);
    }
    return g_string_free(text, FALSE);
}
