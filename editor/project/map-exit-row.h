#pragma once

#include "map-model.h"
#include "panels/workbench-panel.h"

/// One drawn exit: where it leads, whether it is secret, and how it is taken.
#define QD_TYPE_MAP_EXIT_ROW (qd_map_exit_row_get_type())
G_DECLARE_FINAL_TYPE(QdMapExitRow, qd_map_exit_row, QD, MAP_EXIT_ROW, QdWorkbenchPanel)

GtkWidget *qd_map_exit_row_new(QdWorkbench *bench, QdMapModel *model, uint32_t key);

/// `exit` is the row's own, in the model's map.
void qd_map_exit_row_show(QdMapExitRow *self, const QdMapExit *exit);
