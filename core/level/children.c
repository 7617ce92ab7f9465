#include "level/children.h"

size_t qd_item_count_children(const QdItem *item)
{
    return item->children != NULL ? item->children->len : 0;
}

const QdItem *const *qd_item_children(const QdItem *item)
{
    static const QdItem *const NONE[] = {NULL};
    return qd_item_count_children(item) > 0 ? (const QdItem *const *)item->children->pdata : NONE;
}

ptrdiff_t qd_item_find_child(const QdItem *item, const QdItem *child)
{
    guint index = 0;
    return item->children != NULL && g_ptr_array_find(item->children, child, &index) ? (ptrdiff_t)index : -1;
}

size_t qd_item_count_inside(const QdItem *item, QdKind kind)
{
    size_t count = 0;
    for (const QdItem *const *child = qd_item_children(item); *child != NULL; child++)
        count += ((*child)->kind == kind) + qd_item_count_inside(*child, kind);
    return count;
}

static GPtrArray *own_children(QdItem *item)
{
    qd_item_touch(item);
    if (item->children == NULL)
        item->children = g_ptr_array_new_null_terminated(1, qd_item_unref, TRUE);
    return item->children;
}

QdItem *qd_item_edit_child(QdItem *item, size_t index)
{
    GPtrArray *children = own_children(item);
    g_assert(index < children->len);
    QdItem *child = children->pdata[index];
    if (!g_atomic_ref_count_compare(&child->refs, 1)) {
        children->pdata[index] = qd_item_copy(child);
        qd_item_unref(child);
    }
    return children->pdata[index];
}

QdItem *qd_item_insert_child(QdItem *item, size_t index, QdItem *child)
{
    g_ptr_array_insert(own_children(item), (int)index, child);
    return child;
}

QdItem *qd_item_add_child(QdItem *item, QdItem *child)
{
    return qd_item_insert_child(item, qd_item_count_children(item), child);
}

void qd_item_remove_child(QdItem *item, size_t index)
{
    g_ptr_array_remove_index(own_children(item), (guint)index);
}

void qd_item_move_child(QdItem *item, size_t from, size_t to)
{
    qd_item_insert_child(item, to, g_ptr_array_steal_index(own_children(item), (guint)from));
}

void qd_item_clear_children(QdItem *item)
{
    qd_item_touch(item);
    g_clear_pointer(&item->children, g_ptr_array_unref);
}

bool qd_item_children_equal(const QdItem *a, const QdItem *b)
{
    bool is_same = qd_item_count_children(a) == qd_item_count_children(b);
    for (size_t i = 0; is_same && i < qd_item_count_children(a); i++)
        is_same = qd_item_equal(qd_item_children(a)[i], qd_item_children(b)[i]);
    return is_same;
}
