#pragma once

#include "workbench-panel.h"

/// The stamp library: a folder for each stamp, which holds it as a level with the pictures of its sheets.
#define QD_TYPE_STAMPS_PANEL (qd_stamps_panel_get_type())
G_DECLARE_FINAL_TYPE(QdStampsPanel, qd_stamps_panel, QD, STAMPS_PANEL, QdWorkbenchPanel)

/// Puts the selection, or else the stamp in hand, in the library.
void qd_stamps_panel_keep(GtkWidget *panel);
