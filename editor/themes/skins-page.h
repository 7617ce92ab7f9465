#pragma once

#include "panels/workbench-panel.h"

/// The theme editor's page with a skin row for each block, and for each of the game's figures.
#define QD_TYPE_SKINS_PAGE (qd_skins_page_get_type())
G_DECLARE_FINAL_TYPE(QdSkinsPage, qd_skins_page, QD, SKINS_PAGE, QdWorkbenchPanel)
