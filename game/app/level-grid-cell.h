#pragma once

#include "level-item.h"

#include <adwaita.h>

/// A level's card, with its record and an Edit button over the picture. They activate "levels.play" and
/// "levels.edit" with the level's URI. Edit takes no focus, so that the arrows go from card to card.
#define QD_TYPE_LEVEL_GRID_CELL (qd_level_grid_cell_get_type())
G_DECLARE_FINAL_TYPE(QdLevelGridCell, qd_level_grid_cell, QD, LEVEL_GRID_CELL, AdwBin)

GtkWidget *qd_level_grid_cell_new(QdLevelItem *item);

/// The button that takes the focus.
GtkWidget *qd_level_grid_cell_card(QdLevelGridCell *self);
