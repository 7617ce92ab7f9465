#include "level/wires.h"

#include "base/i18n.h"

const QdProperty qd_prop_wires = {
    .name = "wire.to", .label = NC_("property", "Wired to"), .type = QD_TYPE_TEXT};
const QdProperty qd_prop_inverted = {
    .name = "wire.inverted",
    .label = NC_("property", "Inverted"),
    .description = NC_("property", "It is powered while none of its wires is."),
    .type = QD_TYPE_BOOL,
};

GStrv qd_wires_parse(const char *text)
{
    GPtrArray *ids = g_ptr_array_new();
    while (*text != '\0') {
        GString *id = g_string_new(NULL);
        for (; *text != '\0' && *text != ','; text++) {
            text += text[0] == '\\' && (text[1] == ',' || text[1] == '\\');
            g_string_append_c(id, *text);
        }
        text += *text == ',';
        char *whole = g_strstrip(g_string_free(id, FALSE));
        if (*whole != '\0')
            g_ptr_array_add(ids, whole);
        else
            g_free(whole);
    }
    g_ptr_array_add(ids, NULL);
    return (GStrv)g_ptr_array_free(ids, FALSE);
}

char *qd_wires_format(GStrv ids)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **id = ids; *id != NULL; id++) {
        if (**id == '\0' || !g_hash_table_add(seen, *id))
            continue;
        g_string_append(text, text->len > 0 ? ", " : "");
        for (const char *at = *id; *at != '\0'; at++) {
            g_string_append(text, *at == ',' || *at == '\\' ? "\\" : "");
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, FALSE);
}

GStrv qd_object_wires(const QdObject *object)
{
    return qd_wires_parse(qd_item_text(&object->item, &qd_prop_wires));
}

void qd_object_set_wired(QdItem *object, const char *id, bool is_wired)
{
    g_auto(GStrv) old = qd_wires_parse(qd_item_text(object, &qd_prop_wires));
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (char **each = old; *each != NULL; each++) {
        if (is_wired || strcmp(*each, id) != 0)
            g_ptr_array_add(ids, *each);
    }
    if (is_wired)
        g_ptr_array_add(ids, (char *)id);
    g_ptr_array_add(ids, NULL);
    g_autofree char *text = qd_wires_format((GStrv)ids->pdata);
    qd_item_set_text(object, &qd_prop_wires, text);
}

GHashTable *qd_level_index_ids(const QdLevel *level)
{
    GHashTable *by_id = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        if (qd_item_has(object, &qd_prop_id))
            g_hash_table_insert(by_id, (char *)qd_item_text(object, &qd_prop_id), (void *)object);
    }
    return by_id;
}

GArray *qd_level_list_wires(const QdLevel *level)
{
    GArray *wires = g_array_new(FALSE, FALSE, sizeof(QdWire));
    g_autoptr(GHashTable) by_id = NULL;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_item_has(&object->item, &qd_prop_wires))
            continue;
        by_id = by_id != NULL ? by_id : qd_level_index_ids(level);
        g_auto(GStrv) ids = qd_object_wires(object);
        for (char **id = ids; *id != NULL; id++) {
            const QdWire wire = {object, g_hash_table_lookup(by_id, *id)};
            if (wire.to != NULL)
                g_array_append_val(wires, wire);
        }
    }
    return wires;
}

bool qd_level_has_wires(const QdLevel *level)
{
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        if (qd_item_has(object, &qd_prop_wires))
            return true;
    }
    return false;
}
