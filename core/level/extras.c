#include "level/extras.h"

static void clear_extras(void *data)
{
    QdExtras *extras = data;
    g_ptr_array_unref(extras->before);
    g_ptr_array_unref(extras->inside);
    g_ptr_array_unref(extras->after);
    g_string_free(extras->attributes, TRUE);
    g_clear_pointer(&extras->rows, g_hash_table_unref);
}

QdExtras *qd_extras_ensure(QdExtras **extras)
{
    if (*extras == NULL) {
        *extras = g_atomic_rc_box_new0(QdExtras);
        (*extras)->before = g_ptr_array_new_with_free_func(g_free);
        (*extras)->inside = g_ptr_array_new_with_free_func(g_free);
        (*extras)->after = g_ptr_array_new_with_free_func(g_free);
        (*extras)->attributes = g_string_new(NULL);
    }
    return *extras;
}

QdExtras *qd_extras_ref(const QdExtras *extras)
{
    return extras != NULL ? g_atomic_rc_box_acquire((QdExtras *)extras) : NULL;
}

void qd_extras_unref(QdExtras *extras)
{
    if (extras != NULL)
        g_atomic_rc_box_release_full(extras, clear_extras);
}

static size_t count_nodes(const QdXmlNode *node)
{
    size_t count = node->kind != QD_XML_TEXT;
    for (const QdXmlNode *child = node->children; child != NULL; child = child->next)
        count += count_nodes(child);
    return count;
}

void qd_extras_keep(QdExtras *extras, GPtrArray *list, const QdXmlNode *node)
{
    GString *text = g_string_new(NULL);
    qd_xml_append_node(text, node);
    g_ptr_array_add(list, g_string_free(text, FALSE));
    extras->n_nodes += count_nodes(node);
}
