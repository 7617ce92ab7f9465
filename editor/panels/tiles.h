#pragma once

#include "workbench-panel.h"

/// The palette of an art layer: a sheet, with the tiles that are in hand selected. While the terrain is
/// painted, it only offers to add a sheet.
#define QD_TYPE_TILE_PALETTE (qd_tile_palette_get_type())
G_DECLARE_FINAL_TYPE(QdTilePalette, qd_tile_palette, QD, TILE_PALETTE, QdWorkbenchPanel)

/// Unfolds it, and gives the sheet the keyboard.
void qd_tile_palette_focus(QdTilePalette *self);

/// The tiles (uint32_t) in hand, in the order that they were selected in.
GArray *qd_tile_palette_list_tiles(QdTilePalette *self);
