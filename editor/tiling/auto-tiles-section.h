#pragma once

#include "panels/workbench-panel.h"

/// The part of a layer's Properties that is about its rules. It hides while no art layer is in hand, and for
/// a prefab's, on which rules have no effect.
#define QD_TYPE_AUTO_TILES_SECTION (qd_auto_tiles_section_get_type())
G_DECLARE_FINAL_TYPE(QdAutoTilesSection, qd_auto_tiles_section, QD, AUTO_TILES_SECTION, QdWorkbenchPanel)
