#pragma once

#include "document/item-list.h"
#include "edit/workbench.h"

#include <gtk/gtk.h>

/// A GtkSelectionModel of any number of a QdItemList's rows. It keeps their keys, so the selection follows
/// rows that move, and selecting a long list makes no object for each row.
///
/// "chosen" is emitted when the selection is set through this model, with the position of the row that was
/// asked for, or GTK_INVALID_LIST_POSITION for several or none.
#define QD_TYPE_ITEM_SELECTION (qd_item_selection_get_type())
G_DECLARE_FINAL_TYPE(QdItemSelection, qd_item_selection, QD, ITEM_SELECTION, GObject)

/// For objects and obstacles, `bench` keeps the selection, and the canvas shares it. For other items it is
/// NULL.
QdItemSelection *qd_item_selection_new(QdItemList *items, QdWorkbench *bench);

/// A set, as in edit/rows.h. Valid until the selection next changes.
GHashTable *qd_item_selection_keys(QdItemSelection *self);

/// Only without a workbench. The list need not have the rows yet.
void qd_item_selection_set_keys(QdItemSelection *self, GHashTable *keys);

/// Catches up with the list and the workbench. Returns the first selected row if that is somewhere new, for a
/// view to scroll to; else GTK_INVALID_LIST_POSITION.
guint qd_item_selection_update(QdItemSelection *self);

/// As a click on a row does: Ctrl adds or removes it, and Shift reaches to it from the last that was clicked.
void qd_item_selection_click(QdItemSelection *self, guint position, GdkModifierType modifiers);
