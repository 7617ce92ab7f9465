#pragma once

#include "workbench-panel.h"

/// The weight of each tile in hand, for a popover.
#define QD_TYPE_TILE_WEIGHTS (qd_tile_weights_get_type())
G_DECLARE_FINAL_TYPE(QdTileWeights, qd_tile_weights, QD, TILE_WEIGHTS, QdWorkbenchPanel)

/// Lists the tiles that are in hand now.
void qd_tile_weights_fill(QdTileWeights *self);
