#pragma once

#include "map-model.h"
#include "panels/workbench-panel.h"

/// The world and the lock of the levels that are chosen on the map, and the exits of a single one.
#define QD_TYPE_MAP_LEVEL_FORM (qd_map_level_form_get_type())
G_DECLARE_FINAL_TYPE(QdMapLevelForm, qd_map_level_form, QD, MAP_LEVEL_FORM, QdWorkbenchPanel)

void qd_map_level_form_set_model(QdMapLevelForm *self, QdMapModel *model);
