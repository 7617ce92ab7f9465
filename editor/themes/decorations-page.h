#pragma once

#include "panels/workbench-panel.h"

/// The theme editor's page for the tiles that the palette offers.
#define QD_TYPE_DECORATIONS_PAGE (qd_decorations_page_get_type())
G_DECLARE_FINAL_TYPE(QdDecorationsPage, qd_decorations_page, QD, DECORATIONS_PAGE, QdWorkbenchPanel)
