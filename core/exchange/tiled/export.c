#include "exchange/tiled/export.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "exchange/tiled/map.h"
#include "level/level-xml.h"
#include "level/query.h"

#include <zlib.h>

enum {
    /// Up to here a layer is CSV, which people and their version control can read.
    MAX_PLAIN_CELLS = 256 * 256,
    CHUNK_SIDE = 16,
};

typedef struct {
    const QdLevel *level;
    const QdAtlas *atlas;
    GString *out;
    uint32_t first_gids[QD_MAX_SHEETS + 1];
    int32_t n_layers, n_objects;
    size_t n_cells, n_elements;
    bool is_chunked;
} Writer;

static void write_number(Writer *writer, const char *name, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    qd_xml_append_attribute(writer->out, name, g_ascii_formatd(text, sizeof text, "%.10g", value));
}

static void write_property(Writer *writer, const char *name, const char *type, const char *value)
{
    g_string_append(writer->out, "<property");
    qd_xml_append_attribute(writer->out, "name", name);
    if (type != NULL)
        qd_xml_append_attribute(writer->out, "type", type);
    qd_xml_append_attribute(writer->out, "value", value);
    g_string_append(writer->out, "/>");
    writer->n_elements++;
}

static void write_mark(Writer *writer, const char *name, const char *word, size_t number)
{
    g_autofree char *text = g_strdup_printf("%zu", number);
    g_string_append(writer->out, "<properties>");
    write_property(writer, name, word != NULL ? NULL : "int", word != NULL ? word : text);
    g_string_append(writer->out, "</properties>");
}

static void write_own_tiles(Writer *writer)
{
    const QdAtlas *atlas = writer->atlas;
    for (guint i = 0; i < atlas->tiles->len; i++) {
        const QdAtlasTile *tile = &g_array_index(atlas->tiles, QdAtlasTile, i);
        if (tile->class_name == NULL && tile->decoration < 0)
            continue;
        g_string_append_printf(writer->out, "  <tile id=\"%u\"", i);
        if (tile->class_name != NULL)
            qd_xml_append_attribute(writer->out, "type", tile->class_name);
        g_string_append_c(writer->out, '>');
        if (tile->decoration >= 0)
            write_mark(writer, QD_TILED_DECORATION, NULL, (size_t)tile->decoration);
        g_string_append(writer->out, "</tile>\n");
    }
}

static void write_tileset(Writer *writer, uint32_t number)
{
    const QdAtlasSheet *sheet = &writer->atlas->sheets[number];
    const int32_t border = number == 0 ? writer->atlas->border : 0;
    g_string_append_printf(writer->out, " <tileset firstgid=\"%u\"", writer->first_gids[number]);
    qd_xml_append_attribute(writer->out, "name",
                            number == 0 ? qd_level_schema(writer->level)->name : sheet->file);
    g_string_append_printf(writer->out,
                           " tilewidth=\"%d\" tileheight=\"%d\" spacing=\"%d\" margin=\"%d\" "
                           "tilecount=\"%u\" columns=\"%d\">\n  ",
                           sheet->tile.x, sheet->tile.y, sheet->spacing, sheet->margin, sheet->count,
                           MAX(sheet->size.x - sheet->margin + sheet->spacing, 0) /
                               (sheet->tile.x + sheet->spacing));
    if (border != 0)
        g_string_append_printf(writer->out, "<tileoffset x=\"%d\" y=\"%d\"/>\n  ", -border, border);
    write_mark(writer, QD_TILED_SHEET, NULL, number);
    g_string_append(writer->out, "\n  <image");
    qd_xml_append_attribute(writer->out, "source", sheet->file);
    if (sheet->size.x > 0)
        g_string_append_printf(writer->out, " width=\"%d\" height=\"%d\"", sheet->size.x, sheet->size.y);
    g_string_append(writer->out, "/>\n");
    if (number == 0)
        write_own_tiles(writer);
    g_string_append(writer->out, " </tileset>\n");
}

static uint32_t gid_of_art(const Writer *writer, uint32_t cell)
{
    const QdTile tile = qd_tile_unpack(cell);
    const uint32_t id =
        tile.sheet == 0
            ? GPOINTER_TO_UINT(g_hash_table_lookup(writer->atlas->decorations, GUINT_TO_POINTER(tile.number)))
            : writer->first_gids[tile.sheet] + tile.number;
    return id | (uint32_t)((tile.turn & QD_FLIP_X) != 0) << 31 |
           (uint32_t)((tile.turn & QD_FLIP_Y) != 0) << 30 | (uint32_t)((tile.turn & QD_TRANSPOSE) != 0) << 29;
}

static void write_packed(Writer *writer, uint32_t *gids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        gids[i] = GUINT32_TO_LE(gids[i]);
    uLongf size = compressBound(count * sizeof *gids);
    g_autoptr(GByteArray) packed = g_byte_array_sized_new((guint)size);
    compress2(packed->data, &size, (const Bytef *)gids, count * sizeof *gids, Z_BEST_SPEED);
    g_autofree char *text = g_base64_encode(packed->data, size);
    g_string_append(writer->out, text);
}

static uint32_t *read_gids(Writer *writer, const QdGrid *grid, QdRect area, bool is_art)
{
    const size_t count = qd_rect_area(area);
    uint32_t *gids = g_new(uint32_t, count);
    qd_grid_read(grid, area, gids);
    for (size_t i = 0; is_art && i < count; i++)
        gids[i] = gids[i] != QD_NO_TILE ? gid_of_art(writer, gids[i]) : 0;
    return gids;
}

static bool fits_unpacked(size_t n_cells)
{
    return n_cells * sizeof(uint32_t) <= (size_t)QD_MAX_MAP_MIB << 20;
}

// Each run of squares that hold a tile is a chunk. Tiled reads chunks in a map of a fixed size too.
static void write_chunks(Writer *writer, const QdGrid *grid, bool is_art)
{
    const QdRect bounds = qd_grid_bounds(grid);
    for (int32_t y = 0; y < bounds.height && fits_unpacked(writer->n_cells); y += CHUNK_SIDE) {
        const QdRect band = qd_rect_intersect((QdRect){0, y, bounds.width, CHUNK_SIDE}, bounds);
        bool is_used[QD_MAX_SIDE / CHUNK_SIDE + 1] = {0};
        QD_FOR_FILLED(cell, grid, band, 0)
            is_used[cell.x / CHUNK_SIDE] = true;
        for (int32_t end = 0; end * CHUNK_SIDE < bounds.width; end++) {
            const int32_t first = end;
            while (is_used[end])
                end++;
            if (end == first)
                continue;
            const QdRect squares = {first * CHUNK_SIDE, y, (end - first) * CHUNK_SIDE, CHUNK_SIDE};
            const QdRect area = qd_rect_intersect(squares, bounds);
            g_autofree uint32_t *gids = read_gids(writer, grid, area, is_art);
            g_string_append_printf(writer->out, "<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                                   area.x, area.y, area.width, area.height);
            write_packed(writer, gids, qd_rect_area(area));
            g_string_append(writer->out, "</chunk>");
            writer->n_cells += qd_rect_area(squares);
            writer->n_elements++;
        }
    }
}

static void write_data(Writer *writer, const QdGrid *grid, bool is_art)
{
    const QdRect bounds = qd_grid_bounds(grid);
    const size_t count = qd_rect_area(bounds);
    if (writer->is_chunked || count > MAX_PLAIN_CELLS)
        g_string_append(writer->out, "\n  <data encoding=\"base64\" compression=\"zlib\">");
    if (writer->is_chunked) {
        write_chunks(writer, grid, is_art);
        g_string_append(writer->out, "</data>\n </layer>\n");
        return;
    }
    g_autofree uint32_t *gids = read_gids(writer, grid, bounds, is_art);
    if (count > MAX_PLAIN_CELLS) {
        g_string_append_c(writer->out, '\n');
        write_packed(writer, gids, count);
    } else {
        g_string_append(writer->out, "\n  <data encoding=\"csv\">");
        for (size_t i = 0; i < count; i++)
            g_string_append_printf(writer->out, "%s%u%s", i % (size_t)bounds.width == 0 ? "\n" : "", gids[i],
                                   i + 1 < count ? "," : "");
    }
    g_string_append(writer->out, "\n</data>\n </layer>\n");
    writer->n_cells += count;
}

static void begin_layer(Writer *writer, const char *element, const char *name)
{
    g_string_append_printf(writer->out, " <%s id=\"%d\"", element, ++writer->n_layers);
    qd_xml_append_attribute(writer->out, "name", name);
    if (*element == 'l')
        g_string_append_printf(writer->out, " width=\"%d\" height=\"%d\"",
                               qd_level_bounds(writer->level).width, qd_level_bounds(writer->level).height);
}

static void write_own_layer(Writer *writer, const char *name, const QdGrid *grid)
{
    if (grid == NULL)
        return;
    const bool is_terrain = grid == writer->atlas->terrain;
    begin_layer(writer, "layer", name);
    g_string_append(writer->out, is_terrain ? ">\n  " : " locked=\"1\">\n  ");
    write_mark(writer, QD_TILED_ROLE, is_terrain ? "terrain" : "picture", 0);
    write_data(writer, grid, false);
}

static void write_image(Writer *writer, const QdAtlasLayer *shown)
{
    begin_layer(writer, "imagelayer", "Scenery");
    g_string_append(writer->out, " locked=\"1\">\n  ");
    write_mark(writer, QD_TILED_ROLE, QD_TILED_AUTOMATIC, 0);
    g_string_append(writer->out, "\n  <image");
    qd_xml_append_attribute(writer->out, "source", shown->image.file);
    g_string_append_printf(writer->out, " width=\"%d\" height=\"%d\"/>\n </imagelayer>\n",
                           shown->image.size.x, shown->image.size.y);
}

static void write_tiles(Writer *writer, const QdAtlasLayer *shown)
{
    const double scale = (double)writer->atlas->cell / QD_FIXED_ONE;
    const QdItem *item = &shown->layer->item;
    begin_layer(writer, "layer", qd_item_text(item, &qd_prop_name));
    write_number(writer, "opacity", (double)qd_item_number(item, &qd_prop_opacity) / 100);
    write_number(writer, "visible", (double)qd_item_number(item, &qd_prop_visible));
    write_number(writer, "locked", shown->index < 0 || qd_item_number(item, &qd_prop_locked));
    write_number(writer, "offsetx", (double)qd_item_number(item, &qd_prop_offset_x) * scale);
    write_number(writer, "offsety", (double)qd_item_number(item, &qd_prop_offset_y) * scale);
    if (qd_item_number(item, &qd_prop_tint) != QD_NO_COLOUR)
        g_string_append_printf(writer->out, " tintcolor=\"#%06x\"",
                               (unsigned)qd_item_number(item, &qd_prop_tint));
    g_string_append(writer->out, ">\n  ");
    if (shown->index >= 0)
        write_mark(writer, QD_TILED_ITEM, NULL, (size_t)shown->index);
    else
        write_mark(writer, QD_TILED_ROLE, QD_TILED_AUTOMATIC, 0);
    write_data(writer, shown->pictured != NULL ? shown->pictured : shown->layer->cells,
               shown->pictured == NULL);
}

static void write_art(Writer *writer, QdDepth depth)
{
    for (guint i = 0; i < writer->atlas->layers->len; i++) {
        const QdAtlasLayer *shown = &g_array_index(writer->atlas->layers, QdAtlasLayer, i);
        if (shown->depth == depth)
            (shown->layer != NULL ? write_tiles : write_image)(writer, shown);
    }
}

// `kept` counts the items that the remainder holds for the sake of their comments.
static void end_object(Writer *writer, const QdItem *item, size_t *kept)
{
    static const char *const TYPES[QD_TYPE_PATH + 1] = {
        [QD_TYPE_INT] = "int", [QD_TYPE_SEAT] = "int", [QD_TYPE_FIXED] = "float", [QD_TYPE_BOOL] = "bool"};
    const size_t bare = writer->out->len;
    const size_t before = writer->n_elements;
    g_string_append(writer->out, "><properties>");
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(item, i);
        // These two are its name in Tiled.
        if (property == &qd_prop_id || property == &qd_prop_name || !qd_item_has(item, property))
            continue;
        g_autofree char *text = qd_property_format(property, qd_item_get(item, property));
        write_property(writer, property->name, TYPES[property->type], text);
    }
    g_autofree char *index = item->extras != NULL ? g_strdup_printf("%zu", (*kept)++) : NULL;
    if (index != NULL)
        write_property(writer, QD_TILED_ITEM, "int", index);
    if (writer->n_elements == before)
        g_string_append(g_string_truncate(writer->out, bare), "/>\n");
    else
        g_string_append(writer->out, "</properties></object>\n");
    writer->n_elements += writer->n_elements == before ? 1 : 2;
}

static void begin_object(Writer *writer, const char *name, const char *type, const double box[4])
{
    g_string_append_printf(writer->out, "  <object id=\"%d\"", ++writer->n_objects);
    if (*name != '\0')
        qd_xml_append_attribute(writer->out, "name", name);
    qd_xml_append_attribute(writer->out, "type", type);
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
        write_number(writer, qd_obstacle_field_name(field), box[field]);
}

static void write_obstacles(Writer *writer)
{
    const double scale = (double)writer->atlas->cell / QD_SIXTEENTHS;
    size_t kept = 0;
    begin_layer(writer, "objectgroup", "Obstacles");
    g_string_append(writer->out, " draworder=\"index\" opacity=\"0.4\">\n");
    QD_FOR_ITEMS(QdObstacle, obstacle, writer->level, QD_OBSTACLES) {
        const QdRect area = obstacle->area;
        begin_object(
            writer, qd_item_text(&obstacle->item, &qd_prop_name),
            qd_block_name(qd_level_block(writer->level, obstacle->symbol)),
            (const double[]){area.x * scale, area.y * scale, area.width * scale, area.height * scale});
        end_object(writer, &obstacle->item, &kept);
    }
    g_string_append(writer->out, " </objectgroup>\n");
}

static void write_objects(Writer *writer)
{
    const double cell = writer->atlas->cell;
    const double side = cell + 2 * writer->atlas->border;
    size_t kept = 0;
    const uint32_t *tile = (const uint32_t *)writer->atlas->objects->data;
    begin_layer(writer, "objectgroup", "Objects");
    g_string_append(writer->out, " draworder=\"index\">\n");
    QD_FOR_ITEMS(QdObject, object, writer->level, QD_OBJECTS) {
        begin_object(writer, qd_item_text(&object->item, &qd_prop_id), object->type->name,
                     (const double[]){object->cell.x * cell, (object->cell.y + 1) * cell, side, side});
        write_number(writer, "gid", *tile++);
        end_object(writer, &object->item, &kept);
    }
    g_string_append(writer->out, " </objectgroup>\n");
}

static bool has_no_extras(const QdItem *item, const void *data)
{
    return item->extras == NULL;
}

// The level less what the layers hold. Its rows stay, each of one cell, because comments belong to rows.
static bool write_remainder(Writer *writer, GError **error)
{
    g_autoptr(QdLevel) remainder = qd_level_copy(writer->level);
    qd_level_remove_if(remainder, QD_OBSTACLES, has_no_extras, NULL);
    qd_level_remove_if(remainder, QD_OBJECTS, has_no_extras, NULL);
    for (int32_t layer = QD_TERRAIN; layer < (int32_t)qd_level_count(remainder, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(remainder, layer);
        qd_grid_unref(*grid);
        const bool has_rows =
            layer == QD_TERRAIN || !has_no_extras(qd_level_get(remainder, QD_LAYERS, (size_t)layer), NULL);
        *grid = qd_grid_new(1, has_rows ? qd_level_bounds(writer->level).height : 1,
                            layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    if (!qd_level_append_element(remainder, text, 0, error))
        return false;
    write_mark(writer, QD_TILED_LEVEL, text->str, 0);
    g_string_append_c(writer->out, '\n');
    return true;
}

GBytes *qd_tiled_format(const QdLevel *level, const QdAtlas *atlas, GError **error)
{
    g_autoptr(GString) out = g_string_new(" ");
    Writer writer = {level, atlas, out, .n_elements = (size_t)atlas->tiles->len * 2 + QD_MAX_UNKNOWN};
    // Whole layers are what every reader of maps knows, so they are written whenever they fit.
    const size_t n_grids = atlas->layers->len + 1 + (atlas->ground != NULL) + (atlas->obstacles != NULL);
    writer.is_chunked = !fits_unpacked(n_grids * qd_rect_area(qd_level_bounds(level)));
    if (!write_remainder(&writer, error))
        return NULL;
    for (uint32_t number = 0, gid = 1; number <= QD_MAX_SHEETS; gid += atlas->sheets[number++].count) {
        writer.first_gids[number] = gid;
        if (atlas->sheets[number].count > 0)
            write_tileset(&writer, number);
    }
    write_own_layer(&writer, "Ground picture", atlas->ground);
    write_art(&writer, QD_BEHIND);
    write_own_layer(&writer, "Terrain", atlas->terrain);
    write_own_layer(&writer, "Obstacle pictures", atlas->obstacles);
    write_obstacles(&writer);
    write_objects(&writer);
    write_art(&writer, QD_IN_FRONT);
    g_autofree char *head = g_strdup_printf(
        QD_XML_DECLARATION
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" "
        "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
        qd_level_bounds(level).width, qd_level_bounds(level).height, atlas->cell, atlas->cell,
        writer.n_layers + 1, writer.n_objects + 1);
    g_string_append(g_string_prepend(out, head), "</map>\n");
    const bool fits =
        (fits_unpacked(writer.n_cells) ||
         qd_fail(error, _("the unpacked size of the map’s layers is over the limit of %d MiB"),
                 QD_MAX_MAP_MIB)) &&
        (writer.n_elements <= QD_MAX_MAP_ELEMENTS ||
         qd_fail(error, _("the map has more elements than the limit of %d"), QD_MAX_MAP_ELEMENTS)) &&
        qd_file_check_size(out->len, error);
    return fits ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}
