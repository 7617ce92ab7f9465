#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Asks for a tile, or several, from the game's drawings or one of the level's sheets.
#define QD_TYPE_TILE_DIALOG (qd_tile_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdTileDialog, qd_tile_dialog, QD, TILE_DIALOG, AdwWindow)

/// `tiles` has one or more packed tiles (uint32_t). `parent` is kept alive until then.
typedef void (*QdTilesChosen)(GtkWidget *parent, const GArray *tiles);

void qd_tile_dialog_show(GtkWidget *parent, QdWorkbench *bench, bool takes_several, QdTilesChosen chosen);
