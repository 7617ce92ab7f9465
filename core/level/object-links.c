#include "level/object-links.h"

#include "level/wires.h"

static char *map_wires(const char *text, QdIdMap map, void *data)
{
    g_auto(GStrv) ids = qd_wires_parse(text);
    bool has_changed = false;
    for (char **id = ids; *id != NULL; id++) {
        char *mapped = map(*id, data);
        if (mapped != NULL) {
            g_free(*id);
            *id = mapped;
            has_changed = true;
        }
    }
    return has_changed ? qd_wires_format(ids) : NULL;
}

char *qd_ids_map(const QdProperty *property, const char *text, QdIdMap map, void *data)
{
    if ((property->type != QD_TYPE_LINK && property != &qd_prop_wires) || *text == '\0')
        return NULL;
    return property == &qd_prop_wires ? map_wires(text, map, data) : map(text, data);
}

// `edited` is the object itself, or NULL to only look.
static bool map_property(const QdItem *object, QdItem *edited, const QdProperty *property, QdIdMap map,
                         void *data)
{
    g_autofree char *text = qd_ids_map(property, qd_item_text(object, property), map, data);
    if (text != NULL && edited != NULL)
        qd_item_set_text(edited, property, text);
    return text != NULL;
}

static bool map_links(const QdItem *object, QdItem *edited, QdIdMap map, void *data)
{
    bool changes = map_property(object, edited, &qd_prop_wires, map, data);
    for (QdPropertyList at = qd_item_own_properties(object); at != NULL && *at != NULL; at++)
        changes |= (*at)->type == QD_TYPE_LINK && map_property(object, edited, *at, map, data);
    return changes;
}

bool qd_object_links_would_change(const QdItem *object, QdIdMap map, void *data)
{
    return map_links(object, NULL, map, data);
}

void qd_object_map_links(QdItem *object, QdIdMap map, void *data)
{
    map_links(object, object, map, data);
}

void qd_level_map_links(QdLevel *level, size_t first, QdIdMap map, void *data)
{
    for (size_t i = first; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (qd_object_links_would_change(qd_level_get(level, QD_OBJECTS, i), map, data))
            qd_object_map_links(qd_level_edit(level, QD_OBJECTS, i), map, data);
    }
}

char *qd_id_drop_unless_in(const char *id, void *ids)
{
    return g_hash_table_contains(ids, id) ? NULL : g_strdup("");
}
