#pragma once

#include "panels/workbench-panel.h"

/// The theme editor's page for darkness and lamps.
#define QD_TYPE_LIGHT_PAGE (qd_light_page_get_type())
G_DECLARE_FINAL_TYPE(QdLightPage, qd_light_page, QD, LIGHT_PAGE, QdWorkbenchPanel)
