#pragma once

#include "workbench-panel.h"

/// The level's own texts, its size, its settings, its sounds and its scripts.
#define QD_TYPE_LEVEL_PANEL (qd_level_panel_get_type())
G_DECLARE_FINAL_TYPE(QdLevelPanel, qd_level_panel, QD, LEVEL_PANEL, QdWorkbenchPanel)

void qd_level_panel_reveal_sounds(QdLevelPanel *self);
