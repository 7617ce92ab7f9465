#pragma once

#include "workbench-panel.h"

/// The level's obstacles as a table. Its selected rows are the obstacles that are selected on the canvas.
#define QD_TYPE_OBSTACLE_TABLE (qd_obstacle_table_get_type())
G_DECLARE_FINAL_TYPE(QdObstacleTable, qd_obstacle_table, QD, OBSTACLE_TABLE, QdWorkbenchPanel)
