#pragma once

#include "sim/game.h"

#include <adwaita.h>

/// What a Tiled map's layers, tiles and objects become, with a preview and a list of what is left out. It
/// emits "imported" (const QdLevel *).
#define QD_TYPE_IMPORT_MAP_DIALOG (qd_import_map_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdImportMapDialog, qd_import_map_dialog, QD, IMPORT_MAP_DIALOG, AdwWindow)

QdImportMapDialog *qd_import_map_dialog_new(GtkWindow *parent);

/// Reads the map in the background. Then the dialog presents itself, or says why not and destroys itself. It
/// begins with the game that the map was exported from, or else `game`, which may be NULL.
void qd_import_map_dialog_load(QdImportMapDialog *self, GFile *file, const QdGame *game);
