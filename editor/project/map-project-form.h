#pragma once

#include "panels/workbench-panel.h"

/// What the game shows of a project besides its map: the title, author, description, ending and picture.
#define QD_TYPE_MAP_PROJECT_FORM (qd_map_project_form_get_type())
G_DECLARE_FINAL_TYPE(QdMapProjectForm, qd_map_project_form, QD, MAP_PROJECT_FORM, QdWorkbenchPanel)
