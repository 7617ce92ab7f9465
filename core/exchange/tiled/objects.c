#include "base/i18n.h"
#include "exchange/tiled/reading.h"

#include <string.h>

static const double FARTHEST = 1e8;

static const QdXmlNode *giver_of(const QdTiledObject *object, const char *name)
{
    return qd_xml_attribute(object->element, name) != NULL ? object->element : object->model;
}

static double number_of(QdTiledReader *reader, const QdTiledObject *object, const char *name,
                        double default_value)
{
    return qd_tiled_number(reader, giver_of(object, name), name, default_value, -FARTHEST, FARTHEST);
}

// A template's tile is counted in the template's own tileset.
static void read_template(QdTiledReader *reader, QdTiledObject *object)
{
    g_autoptr(GFile) file =
        qd_tiled_resolve(reader->map->folder, qd_xml_attribute(object->element, "template"));
    const QdXmlNode *root = qd_tiled_open(reader, file, "template", object->element);
    const QdXmlNode *tileset = root != NULL ? qd_xml_child(root, "tileset") : NULL;
    object->model = root != NULL ? qd_xml_child(root, "object") : NULL;
    const uint32_t gid = (uint32_t)qd_tiled_number(reader, object->model, "gid", 0, 0, G_MAXUINT32);
    if (tileset == NULL || gid == 0)
        return;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    const uint32_t first = (uint32_t)qd_tiled_whole(reader, tileset, "firstgid", 1, 1, G_MAXINT32);
    object->tile =
        qd_tiled_pack(qd_tiled_read_tileset(reader, tileset, folder, true), (gid << 4 >> 4) - first, gid);
}

// A tile hangs from its bottom left corner, unless its tileset says otherwise.
static void hang_tile(QdTiledReader *reader, QdTiledObject *object)
{
    const QdTileset *tileset = reader->map->tilesets->pdata[qd_tile_unpack(object->tile).sheet - 1];
    const char *alignment =
        tileset->element != NULL ? qd_xml_attribute(tileset->element, "objectalignment") : NULL;
    alignment = alignment != NULL && strcmp(alignment, "unspecified") != 0 ? alignment : "bottomleft";
    const QdDecal decal = qd_tiled_decal(reader->map, object->tile);
    object->width = object->width > 0 ? object->width : decal.width;
    object->height = object->height > 0 ? object->height : decal.height;
    object->left =
        -object->width / 2 * (1 + (strstr(alignment, "right") != NULL) - (strstr(alignment, "left") != NULL));
    object->top = -object->height / 2 *
                  (1 + (strstr(alignment, "bottom") != NULL) - (strstr(alignment, "top") != NULL));
}

static QdTiledObject read_object(QdTiledReader *reader, const QdXmlNode *element)
{
    const QdTiledMap *map = reader->map;
    QdTiledObject object = {element};
    if (qd_xml_attribute(element, "template") != NULL)
        read_template(reader, &object);
    if (qd_xml_attribute(element, "gid") != NULL)
        object.tile =
            qd_tiled_unpack_gid(reader, (uint32_t)qd_tiled_number(reader, element, "gid", 0, 0, G_MAXUINT32));
    object.name = qd_tiled_name(giver_of(&object, "name"));
    const QdXmlNode *const givers[] = {element, object.model, qd_tiled_tile(map, object.tile)};
    object.class_name = "";
    for (size_t i = 0; i < G_N_ELEMENTS(givers) && *object.class_name == '\0'; i++)
        object.class_name = qd_tiled_class(givers[i]);
    object.x = number_of(reader, &object, "x", 0);
    object.y = number_of(reader, &object, "y", 0);
    object.width = number_of(reader, &object, "width", 0);
    object.height = number_of(reader, &object, "height", 0);
    object.rotation = number_of(reader, &object, "rotation", 0);
    object.is_visible = number_of(reader, &object, "visible", 1) != 0;
    if (object.tile != QD_NO_TILE)
        hang_tile(reader, &object);
    return object;
}

GArray *qd_tiled_read_objects(QdTiledReader *reader, const QdXmlNode *group)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(QdTiledObject));
    for (const QdXmlNode *element = group->children; element != NULL && !qd_tiled_has_failed(reader);
         element = element->next) {
        if (!qd_xml_is(element, "object"))
            continue;
        if (++reader->n_objects > QD_MAX_OBJECTS + QD_MAX_OBSTACLES)
            qd_problems_error(reader->problems, element->line,
                              _("the map has more objects than the limit of %d"),
                              QD_MAX_OBJECTS + QD_MAX_OBSTACLES);
        const QdTiledObject object = read_object(reader, element);
        g_array_append_val(objects, object);
    }
    return objects;
}
