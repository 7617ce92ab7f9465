#pragma once

#include "workbench-panel.h"

/// The palette's section for the level's and the project's prefabs.
#define QD_TYPE_PREFABS_PANEL (qd_prefabs_panel_get_type())
G_DECLARE_FINAL_TYPE(QdPrefabsPanel, qd_prefabs_panel, QD, PREFABS_PANEL, QdWorkbenchPanel)

/// Shows those that match a search, and returns how many. With none, it hides itself.
guint qd_prefabs_panel_show(QdPrefabsPanel *self, const QdLevel *level, const char *query);

/// Takes in hand the prefab of that name or, unless `only_exact`, the first that matches. Returns whether it
/// did.
bool qd_prefabs_panel_take(QdPrefabsPanel *self, const char *query, bool only_exact);
