#pragma once

#include "document/item-list.h"
#include "edit/document.h"

#include <gtk/gtk.h>

/// An object's picture, type, id and cell, in the list of objects. The list recycles it from row to row.
#define QD_TYPE_OBJECT_ROW (qd_object_row_get_type())
G_DECLARE_FINAL_TYPE(QdObjectRow, qd_object_row, QD, OBJECT_ROW, GtkBox)

GtkWidget *qd_object_row_new(QdDocument *document);
void qd_object_row_bind(QdObjectRow *self, QdItemObject *object);

/// Shows the object as its list now has it.
void qd_object_row_update(QdObjectRow *self);
