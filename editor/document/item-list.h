#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// One row of a QdItemList. It stands for an item's key, so it outlives edits of the item, and emits
/// "changed" for each.
#define QD_TYPE_ITEM_OBJECT (qd_item_object_get_type())
G_DECLARE_FINAL_TYPE(QdItemObject, qd_item_object, QD, ITEM_OBJECT, GObject)

/// The item as the list last saw it.
const QdItem *qd_item_object_get(QdItemObject *self);

/// A GListModel of QdItemObjects, over a level's items of one kind.
#define QD_TYPE_ITEM_LIST (qd_item_list_get_type())
G_DECLARE_FINAL_TYPE(QdItemList, qd_item_list, QD, ITEM_LIST, GObject)

/// Appends to `items` those of the level's items that a list shows, in its order.
typedef void (*QdItemCollector)(const QdLevel *level, GPtrArray *items);

/// Both start empty. A collector runs for every level that is set, so it suits short lists.
QdItemList *qd_item_list_new(QdKind kind);
QdItemList *qd_item_list_new_collected(QdItemCollector collect);

/// Emits "items-changed" for each run of items that came, went or moved, and nothing for those that were only
/// edited. It takes constant time when the two levels share the list.
void qd_item_list_set_level(QdItemList *self, const QdLevel *level);

/// Without making the row's object. NULL past the last.
const QdItem *qd_item_list_get(QdItemList *self, guint position);
