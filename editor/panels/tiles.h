#pragma once

#include "workbench-panel.h"

/// The palette of an art layer: one sheet's tiles. It hides while the terrain is painted.
#define QD_TYPE_TILE_PALETTE (qd_tile_palette_get_type())
G_DECLARE_FINAL_TYPE(QdTilePalette, qd_tile_palette, QD, TILE_PALETTE, QdWorkbenchPanel)
