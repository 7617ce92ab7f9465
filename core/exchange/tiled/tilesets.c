#include "base/i18n.h"
#include "exchange/tiled/reading.h"
#include "level/picture-files.h"

enum {
    GID_BITS = (1 << 28) - 1,
    HEXAGONAL_TURN = 1 << 28,
    LONGEST = 1024,
};

static void read_tiles(QdTiledReader *reader, QdTileset *tileset, GFile *folder)
{
    for (const QdXmlNode *tile = tileset->element->children; tile != NULL; tile = tile->next) {
        if (!qd_xml_is(tile, "tile"))
            continue;
        void *number = GINT_TO_POINTER(qd_tiled_whole(reader, tile, "id", 0, 0, QD_MAX_TILES - 1));
        g_hash_table_insert(tileset->tiles, number, (void *)tile);
        if (tileset->is_collection && qd_xml_child(tile, "image") != NULL) {
            QdTiledImage *image = g_new0(QdTiledImage, 1);
            qd_tiled_read_image(reader, qd_xml_child(tile, "image"), folder, image);
            g_hash_table_insert(tileset->images, number, image);
        }
    }
}

static void describe(QdTiledReader *reader, QdTileset *tileset, GFile *folder)
{
    const QdXmlNode *element = tileset->element;
    const QdXmlNode *image = qd_xml_child(element, "image");
    const QdXmlNode *offset = qd_xml_child(element, "tileoffset");
    tileset->is_collection = image == NULL;
    const int32_t longest = tileset->is_collection ? G_MAXINT32 : LONGEST;
    tileset->tile = (QdPoint){
        qd_tiled_whole(reader, element, "tilewidth", tileset->tile.x, !tileset->is_collection, longest),
        qd_tiled_whole(reader, element, "tileheight", tileset->tile.y, !tileset->is_collection, longest)};
    tileset->margin = qd_tiled_whole(reader, element, "margin", 0, 0, LONGEST);
    tileset->spacing = qd_tiled_whole(reader, element, "spacing", 0, 0, LONGEST);
    tileset->offset = (QdPoint){qd_tiled_whole(reader, offset, "x", 0, -QD_FARTHEST, QD_FARTHEST),
                                qd_tiled_whole(reader, offset, "y", 0, -QD_FARTHEST, QD_FARTHEST)};
    tileset->fits_cells = g_strcmp0(qd_xml_attribute(element, "tilerendersize"), "grid") == 0;
    if (image != NULL)
        qd_tiled_read_image(reader, image, folder, &tileset->image);
    read_tiles(reader, tileset, folder);
}

uint32_t qd_tiled_read_tileset(QdTiledReader *reader, const QdXmlNode *element, GFile *folder,
                               bool is_of_template)
{
    GPtrArray *tilesets = reader->map->tilesets;
    const char *name = qd_xml_attribute(element, "source");
    g_autoptr(GFile) source = qd_tiled_resolve(folder, name);
    for (guint i = 0; is_of_template && i < tilesets->len; i++) {
        const QdTileset *known = tilesets->pdata[i];
        if (known->element == element ||
            (source != NULL && known->source != NULL && g_file_equal(source, known->source)))
            return i + 1;
    }
    if (tilesets->len == QD_MAX_SHEETS) {
        qd_problems_error(reader->problems, element->line,
                          _("the map has more tilesets than the limit of %d"), QD_MAX_SHEETS);
        return 0;
    }
    QdTileset *tileset = g_new0(QdTileset, 1);
    g_ptr_array_add(tilesets, tileset);
    tileset->tile = reader->map->cell;
    tileset->tiles = g_hash_table_new(NULL, NULL);
    tileset->images = g_hash_table_new_full(NULL, NULL, NULL, qd_tiled_image_free);
    tileset->first_gid =
        is_of_template ? 0 : (uint32_t)qd_tiled_whole(reader, element, "firstgid", 1, 1, GID_BITS);
    tileset->element = name != NULL ? qd_tiled_open(reader, source, "tileset", element) : element;
    g_autoptr(GFile) own_folder = source != NULL ? g_file_get_parent(source) : NULL;
    tileset->source = g_steal_pointer(&source);
    // Its tiles are read again for each mention, which counts against the limit on elements.
    if (tileset->element != NULL && reader->elements <= QD_MAX_MAP_ELEMENTS)
        describe(reader, tileset, name != NULL ? own_folder : folder);
    reader->elements += g_hash_table_size(tileset->tiles);
    if (tileset->image.file == NULL)
        tileset->image.file = qd_png_name_for(name != NULL ? name : qd_tiled_name(element));
    return tilesets->len;
}

void qd_tileset_free(void *data)
{
    QdTileset *tileset = data;
    g_clear_object(&tileset->source);
    g_bytes_unref(tileset->image.png);
    g_free(tileset->image.file);
    g_hash_table_unref(tileset->tiles);
    g_hash_table_unref(tileset->images);
    g_free(tileset);
}

uint32_t qd_tiled_pack(uint32_t tileset, uint32_t number, uint32_t gid)
{
    const uint32_t turn =
        (gid >> 31 & 1) * QD_FLIP_X | (gid >> 30 & 1) * QD_FLIP_Y | (gid >> 29 & 1) * QD_TRANSPOSE;
    return tileset != 0 && number < QD_MAX_TILES ? qd_tile_pack((QdTile){tileset, number, (QdTurn)turn})
                                                 : QD_NO_TILE;
}

uint32_t qd_tiled_unpack_gid(QdTiledReader *reader, uint32_t gid)
{
    const uint32_t id = gid & GID_BITS;
    if (id == 0)
        return QD_NO_TILE;
    const GPtrArray *tilesets = reader->map->tilesets;
    uint32_t found = 0;
    uint32_t first = 0;
    for (guint i = 0; i < tilesets->len; i++) {
        const uint32_t own = ((const QdTileset *)tilesets->pdata[i])->first_gid;
        if (own <= id && own > first) {
            found = i + 1;
            first = own;
        }
    }
    const uint32_t tile = qd_tiled_pack(found, id - first, gid);
    reader->has_hexagonal_turns |= (gid & HEXAGONAL_TURN) != 0;
    reader->has_strays |= tile == QD_NO_TILE;
    return tile;
}

const QdXmlNode *qd_tiled_tile(const QdTiledMap *map, uint32_t tile)
{
    const QdTile parts = qd_tile_unpack(tile);
    return tile != QD_NO_TILE
               ? g_hash_table_lookup(((const QdTileset *)map->tilesets->pdata[parts.sheet - 1])->tiles,
                                     GUINT_TO_POINTER(parts.number))
               : NULL;
}

uint32_t qd_tiled_shown_number(const QdTiledMap *map, uint32_t tile)
{
    const QdXmlNode *element = qd_tiled_tile(map, tile);
    const QdXmlNode *animation = element != NULL ? qd_xml_child(element, "animation") : NULL;
    const QdXmlNode *frame = animation != NULL ? qd_xml_child(animation, "frame") : NULL;
    const char *text = frame != NULL ? qd_xml_attribute(frame, "tileid") : NULL;
    guint64 number = 0;
    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, QD_MAX_TILES - 1, &number, NULL)
               ? (uint32_t)number
               : qd_tile_unpack(tile).number;
}

static int32_t part_of(const QdXmlNode *tile, const char *name, int32_t default_value)
{
    const char *text = tile != NULL ? qd_xml_attribute(tile, name) : NULL;
    guint64 value = 0;
    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, QD_MAX_MAP_SIDE_OF_IMAGE, &value, NULL)
               ? (int32_t)value
               : default_value;
}

QdDecal qd_tiled_decal(const QdTiledMap *map, uint32_t tile)
{
    QdTile parts = qd_tile_unpack(tile);
    parts.number = qd_tiled_shown_number(map, tile);
    const QdTileset *tileset = map->tilesets->pdata[parts.sheet - 1];
    const QdTiledImage *image = tileset->is_collection
                                    ? g_hash_table_lookup(tileset->images, GUINT_TO_POINTER(parts.number))
                                    : &tileset->image;
    if (image == NULL || image->png == NULL)
        return (QdDecal){.top = -map->cell.y, .width = map->cell.x, .height = map->cell.y};
    QdRect part = {0, 0, tileset->tile.x, tileset->tile.y};
    if (tileset->is_collection) {
        const QdXmlNode *element = qd_tiled_tile(map, qd_tile_pack(parts));
        part = (QdRect){part_of(element, "x", 0), part_of(element, "y", 0),
                        part_of(element, "width", image->size.x), part_of(element, "height", image->size.y)};
    } else {
        const int32_t columns =
            MAX((image->size.x - tileset->margin + tileset->spacing) / (part.width + tileset->spacing), 1);
        part.x = tileset->margin + (int32_t)parts.number % columns * (part.width + tileset->spacing);
        part.y = tileset->margin + MIN((int32_t)parts.number / columns, QD_MAX_MAP_SIDE_OF_IMAGE) *
                                       (part.height + tileset->spacing);
    }
    QdPoint size = (parts.turn & QD_TRANSPOSE) != 0 ? (QdPoint){part.height, part.width}
                                                    : (QdPoint){part.width, part.height};
    size = tileset->fits_cells ? map->cell : size;
    return (QdDecal){image->png,
                     part,
                     .left = tileset->offset.x,
                     .top = tileset->offset.y - size.y,
                     .width = size.x,
                     .height = size.y,
                     .turn = parts.turn};
}
