#pragma once

#include "command.h"

/// The commands that change a level's lists: obstacles and layers.

void qd_act_add_obstacle(const QdCommandContext *context);
void qd_act_duplicate_obstacle(const QdCommandContext *context);
void qd_act_reorder_obstacle(const QdCommandContext *context);

/// The selected cells; with none, every cell of the block in hand.
void qd_act_cells_to_obstacles(const QdCommandContext *context);

/// The selected obstacles; with none, all of them.
void qd_act_obstacles_to_cells(const QdCommandContext *context);

void qd_act_reorder_layer(const QdCommandContext *context);
void qd_act_delete_layer(const QdCommandContext *context);
