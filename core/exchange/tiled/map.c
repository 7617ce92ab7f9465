#include "base/file.h"
#include "base/i18n.h"
#include "exchange/tiled/reading.h"
#include "level/hints.h"
#include "level/level-xml.h"
#include "level/picture-files.h"

#include <string.h>

enum {
    /// Tiled measures an infinite map in squares of this many cells.
    CHUNK = 16,
    LONGEST_CELL = 1024,
};

static void free_layer(void *data)
{
    QdTiledLayer *layer = data;
    g_clear_pointer(&layer->cells, qd_grid_unref);
    g_clear_pointer(&layer->objects, g_array_unref);
    g_clear_pointer(&layer->image, qd_tiled_image_free);
    g_free(layer);
}

static int32_t multiply_colours(int32_t a, int32_t b)
{
    int32_t product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 0xff << shift;
    return a == QD_NO_COLOUR && b == QD_NO_COLOUR ? QD_NO_COLOUR : product;
}

static void list_layers(QdTiledReader *reader, const QdTiledLayer *group)
{
    for (const QdXmlNode *element = group->element->children; element != NULL && !qd_tiled_has_failed(reader);
         element = element->next) {
        if (!qd_xml_is(element, "layer") && !qd_xml_is(element, "objectgroup") &&
            !qd_xml_is(element, "imagelayer") && !qd_xml_is(element, "group"))
            continue;
        QdTiledLayer layer = {element, qd_tiled_name(element),
                              group->x + qd_tiled_number(reader, element, "offsetx", 0, -1e6, 1e6),
                              group->y + qd_tiled_number(reader, element, "offsety", 0, -1e6, 1e6),
                              group->opacity * qd_tiled_number(reader, element, "opacity", 1, 0, 1)};
        layer.tint =
            multiply_colours(group->tint, qd_tiled_colour(reader, element, "tintcolor", &layer.opacity));
        layer.is_visible = qd_tiled_whole(reader, element, "visible", 1, 0, 1) == 1 && group->is_visible;
        layer.is_locked = qd_tiled_whole(reader, element, "locked", 0, 0, 1) == 1 || group->is_locked;
        if (qd_xml_is(element, "group"))
            list_layers(reader, &layer);
        else if (reader->map->layers->len == QD_MAX_MAP_LAYERS)
            qd_problems_error(reader->problems, element->line,
                              _("the map has more layers than the limit of %d"), QD_MAX_MAP_LAYERS);
        else
            g_ptr_array_add(reader->map->layers, g_memdup2(&layer, sizeof layer));
    }
}

// From what the map says of itself, before anything is unpacked.
static void measure(QdTiledReader *reader, bool is_infinite)
{
    QdTiledMap *map = reader->map;
    size_t n_cells = 0;
    QdRect extent = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const QdXmlNode *element = ((const QdTiledLayer *)map->layers->pdata[i])->element;
        extent = qd_xml_is(element, "layer")
                     ? qd_rect_union(extent, qd_tiled_layer_extent(reader, element, &n_cells))
                     : extent;
    }
    if (is_infinite && !qd_rect_is_empty(extent))
        map->bounds = qd_rect_scale(qd_rect_coarsen(extent, CHUNK), CHUNK);
    else
        map->bounds = (QdRect){0, 0, qd_tiled_whole(reader, map->element, "width", 0, 1, QD_MAX_SIDE),
                               qd_tiled_whole(reader, map->element, "height", 0, 1, QD_MAX_SIDE)};
    if (qd_tiled_has_failed(reader))
        return;
    if (qd_rect_is_empty(map->bounds) || map->cell.x == 0 || map->cell.y == 0)
        qd_problems_error(reader->problems, map->element->line,
                          _("the map needs `width`, `height`, `tilewidth` and `tileheight`"));
    else if (map->bounds.width > QD_MAX_SIDE || map->bounds.height > QD_MAX_SIDE)
        qd_problems_error(reader->problems, map->element->line,
                          _("the map’s chunks span %d x %d cells, which is over the limit of %d a side"),
                          map->bounds.width, map->bounds.height, QD_MAX_SIDE);
    else if (n_cells * sizeof(uint32_t) > (size_t)QD_MAX_MAP_MIB << 20)
        qd_problems_error(reader->problems, map->element->line,
                          _("the unpacked size of the map’s layers is over the limit of %d MiB"),
                          QD_MAX_MAP_MIB);
}

// Chunks may be larger than Tiled's squares, and mostly empty.
static void trim(QdTiledMap *map)
{
    g_autoptr(QdGrid) nothing = qd_grid_new(map->bounds.width, map->bounds.height, QD_NO_TILE);
    QdRect used = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const QdGrid *cells = ((const QdTiledLayer *)map->layers->pdata[i])->cells;
        used = cells != NULL ? qd_rect_union(used, qd_grid_difference(cells, nothing)) : used;
    }
    if (qd_rect_is_empty(used))
        return;
    used = qd_rect_intersect(qd_rect_scale(qd_rect_coarsen(used, CHUNK), CHUNK), qd_grid_bounds(nothing));
    map->bounds = qd_rect_shift(used, (QdPoint){map->bounds.x, map->bounds.y});
    for (guint i = 0; i < map->layers->len; i++) {
        QdTiledLayer *layer = map->layers->pdata[i];
        g_autoptr(QdGrid) whole = layer->cells;
        layer->cells = whole != NULL ? qd_grid_window(whole, used, QD_NO_TILE) : NULL;
    }
}

static void read_layer(QdTiledReader *reader, QdTiledLayer *layer)
{
    const QdXmlNode *image = qd_xml_child(layer->element, "image");
    if (qd_xml_is(layer->element, "layer")) {
        layer->cells = qd_tiled_read_cells(reader, layer->element);
    } else if (qd_xml_is(layer->element, "objectgroup")) {
        layer->objects = qd_tiled_read_objects(reader, layer->element);
    } else {
        layer->image = g_new0(QdTiledImage, 1);
        if (image != NULL && (qd_xml_attribute(image, "source") != NULL || image->children != NULL))
            qd_tiled_read_image(reader, image, reader->map->folder, layer->image);
    }
}

static void read_remainder(QdTiledReader *reader)
{
    QdTiledMap *map = reader->map;
    const char *text = qd_tiled_property(map->element, QD_TILED_LEVEL);
    if (text == NULL)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(QdProblems) faults = qd_problems_new();
    map->remainder = qd_level_parse_unmigrated(bytes, faults);
    g_autofree char *cause = map->remainder == NULL ? qd_problems_summarise(faults) : NULL;
    if (cause != NULL)
        qd_problems_error(reader->problems, map->element->line,
                          _("the map’s property `%s` is not a sound level; mend or remove it: %s"),
                          QD_TILED_LEVEL, g_strdelimit(cause, "\n", ' '));
    else if (map->folder != NULL)
        qd_level_load_pictures(map->remainder, map->folder);
}

static bool check_kind(QdTiledReader *reader)
{
    const QdXmlNode *root = reader->map->element;
    const char *orientation = qd_xml_attribute(root, "orientation");
    g_autofree char *quoted =
        qd_text_excerpt(qd_xml_is(root, "map") && orientation != NULL ? orientation : root->text);
    if (!qd_xml_is(root, "map"))
        qd_problems_error(reader->problems, root->line,
                          _("this is not a Tiled map: it begins with `%s`, not `map`"), quoted);
    else if (orientation != NULL && !qd_text_same_word(qd_text_strip(quoted), "orthogonal"))
        qd_problems_error(reader->problems, root->line,
                          _("the map’s orientation is `%s`, and only orthogonal maps can be imported"),
                          quoted);
    return !qd_tiled_has_failed(reader);
}

static void read_map(QdTiledReader *reader)
{
    QdTiledMap *map = reader->map;
    const bool is_infinite = qd_tiled_whole(reader, map->element, "infinite", 0, 0, 1) == 1;
    map->cell = (QdPoint){qd_tiled_whole(reader, map->element, "tilewidth", 0, 1, LONGEST_CELL),
                          qd_tiled_whole(reader, map->element, "tileheight", 0, 1, LONGEST_CELL)};
    list_layers(reader,
                &(QdTiledLayer){map->element, .opacity = 1, .tint = QD_NO_COLOUR, .is_visible = true});
    measure(reader, is_infinite);
    for (const QdXmlNode *element = map->element->children; element != NULL && !qd_tiled_has_failed(reader);
         element = element->next) {
        if (qd_xml_is(element, "tileset"))
            qd_tiled_read_tileset(reader, element, map->folder, false);
    }
    for (guint i = 0; i < map->layers->len && !qd_tiled_has_failed(reader); i++)
        read_layer(reader, map->layers->pdata[i]);
    if (!qd_tiled_has_failed(reader) && reader->elements > QD_MAX_MAP_ELEMENTS)
        qd_problems_error(reader->problems, 0, _("the map has more elements than the limit of %d"),
                          QD_MAX_MAP_ELEMENTS);
    if (qd_tiled_has_failed(reader))
        return;
    if (is_infinite)
        trim(map);
    // Objects and images are placed from the map's origin, which may not be the level's.
    for (guint i = 0; i < map->layers->len; i++) {
        QdTiledLayer *layer = map->layers->pdata[i];
        layer->x -= layer->cells == NULL ? (double)map->bounds.x * map->cell.x : 0;
        layer->y -= layer->cells == NULL ? (double)map->bounds.y * map->cell.y : 0;
    }
    read_remainder(reader);
    if (reader->has_strays)
        qd_problems_warn(reader->problems, 0,
                         _("tiles that belong to no tileset, or lie outside the map, are left out"));
    if (reader->has_hexagonal_turns)
        qd_problems_warn(reader->problems, 0,
                         _("some tiles are marked to turn by 120 degrees, which only hexagonal maps do; they "
                           "stay unturned"));
    qd_tiled_list_omissions(map, reader->problems);
}

QdTiledMap *qd_tiled_consume(GBytes *bytes, GFile *folder, const QdImageBackend *image_backend,
                             QdProblems *problems)
{
    g_autoptr(QdTiledMap) map = g_new0(QdTiledMap, 1);
    *map = (QdTiledMap){.folder = folder != NULL ? g_object_ref(folder) : NULL,
                        .image_backend = image_backend,
                        .tilesets = g_ptr_array_new_with_free_func(qd_tileset_free),
                        .layers = g_ptr_array_new_with_free_func(free_layer),
                        .documents = g_ptr_array_new_with_free_func((GDestroyNotify)qd_xml_free)};
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, NULL);
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, qd_tiled_image_free);
    QdTiledReader reader = {map, problems, files, images, QD_MAX_FILE_SIZE, .allowance = {QD_MAX_MAP_PIXELS}};
    map->element = qd_tiled_consume_document(&reader, bytes, problems);
    if (map->element != NULL && check_kind(&reader))
        read_map(&reader);
    return qd_tiled_has_failed(&reader) ? NULL : g_steal_pointer(&map);
}

QdTiledMap *qd_tiled_load(GFile *file, const QdImageBackend *image_backend, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_file_read(file, &error);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (bytes == NULL)
        qd_problems_error(problems, 0, "%s", error->message);
    return bytes != NULL ? qd_tiled_consume(g_steal_pointer(&bytes), folder, image_backend, problems) : NULL;
}

void qd_tiled_map_free(QdTiledMap *map)
{
    g_clear_object(&map->folder);
    g_ptr_array_unref(map->tilesets);
    g_ptr_array_unref(map->layers);
    g_ptr_array_unref(map->documents);
    qd_level_free(map->remainder);
    g_free(map);
}

bool qd_tiled_is_map(const char *name, GBytes *bytes)
{
    enum {
        START = 512
    };
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const size_t size = bytes != NULL ? MIN(g_bytes_get_size(bytes), START) : 0;
    return g_str_has_suffix(lower, ".tmx") ||
           (size > 0 && g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)size, "<map ") != NULL);
}
