#include "base/i18n.h"
#include "level/prefab.h"
#include "level/reader.h"

static const QdWords SECTIONS = QD_WORDS("terrain", "obstacles", "objects", "instances", "layers");

QdItem *qd_reader_prefab(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *name = qd_reader_require(reader, element, qd_prop_name.name);
    if (name == NULL)
        return NULL;
    if (qd_prefab_name_is_valid(name) && qd_level_prefab(reader->level, name) == NULL)
        return qd_item_new(QD_PREFABS);
    g_autofree char *quoted = qd_text_excerpt(name);
    qd_problems_error(reader->problems, element->line,
                      _("the prefab needs a name of its own, of at most %d characters, not `%s`"),
                      QD_MAX_PREFAB_NAME, quoted);
    return NULL;
}

// Before they are read, since even an empty layer takes room.
static bool has_few_layers(QdReader *reader, const QdXmlNode *element)
{
    const QdXmlNode *layers = qd_xml_child(element, "layers");
    size_t count = 0;
    for (const QdXmlNode *child = layers != NULL ? layers->children : NULL; child != NULL;
         child = child->next)
        count += qd_xml_is(child, "layer");
    if (count > QD_MAX_LAYERS)
        qd_problems_error(reader->problems, element->line,
                          _("the level has more art layers than the limit of %zu"), (size_t)QD_MAX_LAYERS);
    return count <= QD_MAX_LAYERS;
}

static void check_inside(QdReader *reader)
{
    for (QdKind kind = QD_OBSTACLES; kind <= QD_OBJECTS; kind++) {
        QD_FOR_ITEMS(QdItem, item, reader->level, kind) {
            if (!qd_rect_overlaps(qd_level_bounds(reader->level), qd_item_cells(item)))
                qd_problems_error(reader->problems, item->line,
                                  _("all of a prefab must lie inside its frame"));
        }
    }
}

void qd_reader_prefab_body(QdReader *reader, const QdXmlNode *element, QdPrefab *prefab)
{
    g_autoptr(QdLevel) blank = qd_level_new_content(qd_level_schema(reader->level), 1, 1);
    g_autoptr(QdLevel) piece = qd_level_with_content(reader->level, blank);
    QdReader inner = {piece, reader->problems, SECTIONS, reader->library};
    const size_t earlier = qd_problems_count(reader->problems, QD_SEVERITY_ERROR);
    const QdXmlNode *terrain =
        qd_reader_section(&inner, element, "terrain", qd_level_edit_extras(piece, QD_PART_TERRAIN));
    if (terrain == NULL || !qd_schema_has_terrain(qd_level_schema(piece))) {
        qd_problems_error(reader->problems, element->line,
                          _("a prefab needs a `terrain`, in a game that has one"));
    } else {
        qd_reader_terrain(&inner, terrain);
        qd_reader_list(&inner, element, QD_OBSTACLES);
        qd_reader_list(&inner, element, QD_OBJECTS);
        qd_reader_instances(&inner, element);
        if (has_few_layers(reader, element))
            qd_reader_list(&inner, element, QD_LAYERS);
    }
    qd_reader_inside(&inner, element, SECTIONS, &prefab->item.extras);
    if (qd_problems_count(reader->problems, QD_SEVERITY_ERROR) == earlier)
        check_inside(&inner);
    qd_content_name_items(piece, true);
    prefab->body = qd_level_content(piece);
}

QdItem *qd_reader_instance(QdReader *reader, const QdXmlNode *element)
{
    g_autofree char *prefab = qd_reader_require(reader, element, qd_prop_prefab.name);
    g_autofree char *x = qd_reader_require(reader, element, qd_prop_x.name);
    g_autofree char *y = qd_reader_require(reader, element, qd_prop_y.name);
    return prefab != NULL && x != NULL && y != NULL ? qd_item_new(QD_INSTANCES) : NULL;
}

void qd_reader_instances(QdReader *reader, const QdXmlNode *root)
{
    qd_reader_list(reader, root, QD_INSTANCES);
    qd_content_name_items(reader->level, false);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdInstance, instance, reader->level, QD_INSTANCES) {
        g_autofree char *quoted = qd_text_excerpt(qd_instance_id(instance));
        if (strchr(qd_instance_id(instance), '/') != NULL ||
            !g_hash_table_add(ids, (char *)qd_instance_id(instance)))
            qd_problems_error(reader->problems, instance->item.line,
                              _("the instance needs an id of its own, with no slash, not `%s`"), quoted);
    }
}
