#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// A new size and an anchor, with a preview and a list of what would be cut off. The "anchor" property counts
/// the nine places row by row.
#define QD_TYPE_RESIZE_DIALOG (qd_resize_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdResizeDialog, qd_resize_dialog, QD, RESIZE_DIALOG, AdwWindow)

GtkWindow *qd_resize_dialog_new(GtkWindow *parent, QdWorkbench *bench);

/// Crops to the selection, asking first when that cuts anything off.
void qd_crop_to_selection(GtkWidget *parent, QdWorkbench *bench);
