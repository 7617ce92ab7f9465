#pragma once

#include "workbench-panel.h"

/// A button for each tool that the game offers, and the menu of symmetries.
#define QD_TYPE_TOOLBAR (qd_toolbar_get_type())
G_DECLARE_FINAL_TYPE(QdToolbar, qd_toolbar, QD, TOOLBAR, QdWorkbenchPanel)

GtkWidget *qd_toolbar_new(QdWorkbench *bench);
