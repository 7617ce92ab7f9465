#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Puts a layout over a sheet, and dresses a block in the tiles under it, as one step of history.
#define QD_TYPE_DRESS_DIALOG (qd_dress_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdDressDialog, qd_dress_dialog, QD, DRESS_DIALOG, AdwWindow)

void qd_dress_dialog_show(GtkWindow *parent, QdWorkbench *bench);
