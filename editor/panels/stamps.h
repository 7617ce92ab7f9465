#pragma once

#include "workbench-panel.h"

/// The stamp library: a folder for each stamp, which holds it as a level with the pictures of its sheets.
#define QD_TYPE_STAMP_SHELF (qd_stamp_shelf_get_type())
G_DECLARE_FINAL_TYPE(QdStampShelf, qd_stamp_shelf, QD, STAMP_SHELF, QdWorkbenchPanel)

/// Puts the selection, or else the stamp in hand, in the library.
void qd_stamp_shelf_keep(GtkWidget *shelf);
