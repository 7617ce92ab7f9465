#pragma once

#include "workbench-panel.h"

/// The blocks and objects that the level may use. It hides while an art layer is painted.
#define QD_TYPE_PALETTE (qd_palette_get_type())
G_DECLARE_FINAL_TYPE(QdPalette, qd_palette, QD, PALETTE, QdWorkbenchPanel)
