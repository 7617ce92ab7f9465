#pragma once

#include "level/item.h"

/// The items inside an item, such as a layer's decorations or a rule set's groups. Copies of the parent share
/// them, so one is changed only while it is new or through qd_item_edit_child(). They have no keys.

size_t qd_item_count_children(const QdItem *item);

/// They end with NULL.
const QdItem *const *qd_item_children(const QdItem *item);

/// Visits those of one kind, with `name` as a `const QdItem *`.
#define QD_FOR_CHILDREN(name, parent, child_kind)                                                            \
    for (const QdItem *const *name##_at = qd_item_children(parent), *(name);                                 \
         ((name) = qd_children_seek(&name##_at, child_kind)) != NULL; name##_at++)

static inline const QdItem *qd_children_seek(const QdItem *const **at, QdKind kind)
{
    while (**at != NULL && (**at)->kind != kind)
        ++*at;
    return **at;
}

/// The index of a child, or -1.
ptrdiff_t qd_item_find_child(const QdItem *item, const QdItem *child);

bool qd_item_children_equal(const QdItem *a, const QdItem *b);

/// How many items of a kind are inside it, at any depth.
size_t qd_item_count_inside(const QdItem *item, QdKind kind);

/// The parent must be the caller's alone, as from qd_level_edit(). The last two take the child and return it.
QdItem *qd_item_edit_child(QdItem *item, size_t index);
QdItem *qd_item_insert_child(QdItem *item, size_t index, QdItem *child);
QdItem *qd_item_add_child(QdItem *item, QdItem *child);

void qd_item_remove_child(QdItem *item, size_t index);
void qd_item_move_child(QdItem *item, size_t from, size_t to);
void qd_item_clear_children(QdItem *item);
