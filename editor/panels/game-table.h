#pragma once

#include "workbench-panel.h"

/// One of the tables that the level's game lists, with the buttons that edit its rows.
#define QD_TYPE_GAME_TABLE_PANEL (qd_game_table_panel_get_type())
G_DECLARE_FINAL_TYPE(QdGameTablePanel, qd_game_table_panel, QD, GAME_TABLE_PANEL, QdWorkbenchPanel)

/// `kind` is that of the rows.
GtkWidget *qd_game_table_panel_new(QdWorkbench *bench, QdKind kind);
