#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// The width and height of an area, as the editor of a property that holds its far corner. It emits "changed"
/// for the user's edits.
#define QD_TYPE_AREA_SIZE (qd_area_size_get_type())
G_DECLARE_FINAL_TYPE(QdAreaSize, qd_area_size, QD, AREA_SIZE, GtkBox)

GtkWidget *qd_area_size_new(QdWorkbench *bench);

/// Both go by the property's text. An area goes on reaching the way that it did.
void qd_area_size_show(QdAreaSize *self, const char *corner);
char *qd_area_size_corner(QdAreaSize *self);
