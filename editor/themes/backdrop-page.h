#pragma once

#include "panels/workbench-panel.h"

/// The theme editor's page for the sky and the theme's layers.
#define QD_TYPE_BACKDROP_PAGE (qd_backdrop_page_get_type())
G_DECLARE_FINAL_TYPE(QdBackdropPage, qd_backdrop_page, QD, BACKDROP_PAGE, QdWorkbenchPanel)
