#pragma once

#include "checker.h"
#include "document/item-list.h"

#include <gtk/gtk.h>

/// A level in the project's sidebar: its picture, number and title, and how its last check went. It can be
/// dragged to another place in the list.
#define QD_TYPE_LEVEL_ROW (qd_level_row_get_type())
G_DECLARE_FINAL_TYPE(QdLevelRow, qd_level_row, QD, LEVEL_ROW, GtkBox)

/// It shows whichever QdItemObject `item` holds.
GtkWidget *qd_level_row_new(QdProjectChecker *checker, GtkListItem *item);
