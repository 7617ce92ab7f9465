#pragma once

#include "workbench-panel.h"

/// Says which prefab is being edited, and offers its size and the way out. It hides itself otherwise.
#define QD_TYPE_PREFAB_BANNER (qd_prefab_banner_get_type())
G_DECLARE_FINAL_TYPE(QdPrefabBanner, qd_prefab_banner, QD, PREFAB_BANNER, QdWorkbenchPanel)
