#pragma once

#include "workbench-panel.h"

/// The prefabs, blocks and objects that the level may use, under a search and the recent picks. They hide
/// while an art layer is painted. The widget that is its write-only "footer" scrolls with them, and stays.
#define QD_TYPE_PALETTE (qd_palette_get_type())
G_DECLARE_FINAL_TYPE(QdPalette, qd_palette, QD, PALETTE, QdWorkbenchPanel)

/// Puts the focus in the search, leaving an art layer if need be.
void qd_palette_search(QdPalette *self);
