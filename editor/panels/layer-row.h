#pragma once

#include "document/item-list.h"
#include "edit/workbench.h"
#include <gtk/gtk.h>

/// An art layer's name with buttons to hide and lock it, or the row that stands for the terrain.
#define QD_TYPE_LAYER_ROW (qd_layer_row_get_type())
G_DECLARE_FINAL_TYPE(QdLayerRow, qd_layer_row, QD, LAYER_ROW, GtkListBoxRow)

/// `layer` is NULL for the terrain.
GtkWidget *qd_layer_row_new(QdWorkbench *bench, QdItemObject *layer);

/// The layer's index in the level. QD_TERRAIN for the terrain, and for a layer that has just been deleted.
int32_t qd_layer_row_index(QdLayerRow *self);
