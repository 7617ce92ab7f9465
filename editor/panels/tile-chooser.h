#pragma once

#include "sheet-view.h"
#include "workbench-panel.h"

/// A menu of the level's sheets, with a button that adds one, over a view of the chosen sheet. It follows its
/// "workbench", and changes nothing that is in hand. Take the selection, and its signals, from the view.
///
/// "sheet-chosen" is emitted when the user has turned to another sheet, or added one.
#define QD_TYPE_TILE_CHOOSER (qd_tile_chooser_get_type())
G_DECLARE_FINAL_TYPE(QdTileChooser, qd_tile_chooser, QD, TILE_CHOOSER, QdWorkbenchPanel)

/// It starts on the sheet that any of the workbench's choosers last turned to; or else on that of the tile in
/// hand, or the level's last.
QdTileChooser *qd_tile_chooser_new(QdWorkbench *bench);

QdSheetView *qd_tile_chooser_view(QdTileChooser *self);

/// Does what its button does.
void qd_tile_chooser_add_sheet(QdTileChooser *self);

uint32_t qd_tile_chooser_sheet(QdTileChooser *self);
void qd_tile_chooser_show_sheet(QdTileChooser *self, uint32_t sheet);

/// Turns to the sheet of the first tile, and selects those that are in it.
void qd_tile_chooser_select(QdTileChooser *self, const uint32_t *tiles, size_t count);

/// Puts a widget under the view, before the buttons that zoom.
void qd_tile_chooser_add_tools(QdTileChooser *self, GtkWidget *tools);
