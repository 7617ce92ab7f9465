#include "base/error.h"
#include "base/i18n.h"
#include "exchange/tiled/reading.h"

#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

// A tile layer's data, in every encoding. Tiles written as elements have become CSV by now.

static bool fail_count(size_t count, GError **error)
{
    return qd_fail(error,
                   qd_plural("the layer’s data does not hold the %zu tile that its size calls for",
                             "the layer’s data does not hold the %zu tiles that its size calls for", count),
                   count);
}

static bool read_csv(const char *text, uint32_t *gids, size_t count, GError **error)
{
    size_t found = 0;
    for (;;) {
        while (*text == ',' || g_ascii_isspace(*text))
            text++;
        if (*text == '\0' || found == count)
            return (*text == '\0' && found == count) || fail_count(count, error);
        // Some programs write the flip bits as a sign.
        const bool is_negative = *text == '-';
        const char *first = text += is_negative;
        uint64_t value = 0;
        for (; *text >= '0' && *text <= '9' && value <= G_MAXUINT32; text++)
            value = value * 10 + (uint64_t)(*text - '0');
        if (text == first || value > G_MAXUINT32 || (is_negative && value <= 1) ||
            (*text != ',' && *text != '\0' && !g_ascii_isspace(*text)))
            return qd_fail(error, _("tile %zu of the layer’s data is not a tile’s number"), found + 1);
        gids[found++] = (uint32_t)(is_negative ? -value : value);
        text += *text == ',';
    }
}

// These unpack no more than fits, and say whether it fitted exactly.

static bool inflate_into(const uint8_t *data, size_t size, void *out, size_t wanted)
{
    enum {
        ZLIB_OR_GZIP = 15 + 32
    };
    z_stream stream = {.next_in = data, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)wanted};
    const bool is_whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole;
}

static bool names_match(const char *given, const char *name)
{
    g_autofree char *word = qd_text_strip(g_strdup(given != NULL ? given : ""));
    return g_ascii_strcasecmp(word, name) == 0;
}

static bool read_base64(const char *text, const char *compression, uint32_t *gids, size_t count,
                        GError **error)
{
    size_t size = 0;
    g_autofree uint8_t *data = g_base64_decode(text, &size);
    const size_t wanted = count * sizeof *gids;
    bool is_whole = size == wanted;
    if (names_match(compression, "zlib") || names_match(compression, "gzip")) {
        is_whole = inflate_into(data, size, gids, wanted);
    } else if (names_match(compression, "zstd")) {
        is_whole = ZSTD_decompress(gids, wanted, data, size) == wanted;
    } else if (!names_match(compression, "")) {
        g_autofree char *quoted = qd_text_excerpt(compression);
        return qd_fail(error, _("the compression `%s` is not zlib, gzip or zstd"), quoted);
    } else if (is_whole) {
        memcpy(gids, data, wanted);
    }
    if (!is_whole)
        return qd_fail(error,
                       _("the layer’s data is damaged, or its unpacked size is not the %zu bytes that the "
                         "layer’s size calls for"),
                       wanted);
    for (size_t i = 0; i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return true;
}

static bool decode(const QdXmlNode *data, const QdXmlNode *holder, uint32_t *gids, size_t count,
                   GError **error)
{
    const char *encoding = qd_xml_attribute(data, "encoding");
    const bool is_one_text =
        holder->children != NULL && holder->children->next == NULL && holder->children->kind == QD_XML_TEXT;
    g_autofree char *joined = is_one_text ? NULL : qd_xml_text(holder);
    const char *text = is_one_text ? holder->children->text : joined;
    if (names_match(encoding, "base64"))
        return read_base64(text, qd_xml_attribute(data, "compression"), gids, count, error);
    if (names_match(encoding, "csv") || names_match(encoding, ""))
        return read_csv(text, gids, count, error);
    g_autofree char *quoted = qd_text_excerpt(encoding);
    return qd_fail(error, _("the encoding `%s` is not csv or base64"), quoted);
}

// Of a chunk, or of a whole layer.
static QdRect area_of(QdTiledReader *reader, const QdXmlNode *element)
{
    const QdXmlNode *map = reader->map->element;
    const bool is_chunk = qd_xml_is(element, "chunk");
    const QdXmlNode *sized = is_chunk || qd_xml_attribute(element, "width") != NULL ? element : map;
    const QdXmlNode *placed = is_chunk ? element : NULL;
    return (QdRect){qd_tiled_whole(reader, placed, "x", 0, -QD_FARTHEST, QD_FARTHEST),
                    qd_tiled_whole(reader, placed, "y", 0, -QD_FARTHEST, QD_FARTHEST),
                    qd_tiled_whole(reader, sized, "width", 0, 0, QD_MAX_SIDE),
                    qd_tiled_whole(reader, sized, "height", 0, 0, QD_MAX_SIDE)};
}

static bool holds_cells(const QdXmlNode *data)
{
    return data != NULL && data->children != NULL && qd_xml_child(data, "chunk") == NULL;
}

QdRect qd_tiled_layer_extent(QdTiledReader *reader, const QdXmlNode *layer, size_t *n_cells)
{
    const QdXmlNode *data = qd_xml_child(layer, "data");
    QdRect extent = holds_cells(data) ? area_of(reader, layer) : (QdRect){0};
    *n_cells += qd_rect_area(extent);
    for (const QdXmlNode *chunk = data != NULL ? data->children : NULL; chunk != NULL; chunk = chunk->next) {
        const QdRect area = qd_xml_is(chunk, "chunk") ? area_of(reader, chunk) : (QdRect){0};
        // A grid is stored in squares of 16 cells, so a chunk of one cell costs as much as a full one.
        *n_cells += qd_rect_area(qd_rect_scale(qd_rect_coarsen(area, 16), 16));
        extent = qd_rect_union(extent, area);
    }
    return extent;
}

static void unpack_all(QdTiledReader *reader, uint32_t *gids, size_t count)
{
    struct {
        uint32_t gid, tile;
    } recent[256] = {0};
    for (size_t i = 0; i < count; i++) {
        const size_t slot = (gids[i] ^ gids[i] >> 24) % G_N_ELEMENTS(recent);
        if (recent[slot].gid != gids[i]) {
            recent[slot].gid = gids[i];
            recent[slot].tile = qd_tiled_unpack_gid(reader, gids[i]);
        }
        gids[i] = recent[slot].tile;
    }
}

static void read_area(QdTiledReader *reader, const QdXmlNode *data, const QdXmlNode *holder, QdRect area,
                      QdGrid **grid)
{
    if (qd_rect_is_empty(area))
        return;
    g_autoptr(GArray) room = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), (guint)qd_rect_area(area));
    uint32_t *gids = (uint32_t *)room->data;
    g_autoptr(GError) error = NULL;
    if (!decode(data, holder, gids, qd_rect_area(area), &error)) {
        qd_problems_error(reader->problems, holder->line, "%s", error->message);
        return;
    }
    area = qd_rect_shift(area, (QdPoint){-reader->map->bounds.x, -reader->map->bounds.y});
    const QdRect bounds = qd_grid_bounds(*grid);
    unpack_all(reader, gids, qd_rect_area(area));
    if (qd_rect_encloses(bounds, area)) {
        qd_grid_write(grid, area, gids);
        return;
    }
    QD_FOR_CELLS(cell, area) {
        const uint32_t tile = gids[qd_rect_index(area, cell)];
        reader->has_strays |= tile != QD_NO_TILE && !qd_rect_contains(bounds, cell);
        qd_grid_set(grid, cell, tile);
    }
}

QdGrid *qd_tiled_read_cells(QdTiledReader *reader, const QdXmlNode *layer)
{
    QdGrid *grid = qd_grid_new(reader->map->bounds.width, reader->map->bounds.height, QD_NO_TILE);
    const QdXmlNode *data = qd_xml_child(layer, "data");
    if (holds_cells(data))
        read_area(reader, data, data, area_of(reader, layer), &grid);
    for (const QdXmlNode *chunk = data != NULL ? data->children : NULL;
         chunk != NULL && !qd_tiled_has_failed(reader); chunk = chunk->next) {
        if (qd_xml_is(chunk, "chunk"))
            read_area(reader, data, chunk, area_of(reader, chunk), &grid);
    }
    return grid;
}
