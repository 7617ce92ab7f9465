#pragma once

#include "panels/workbench-panel.h"

/// The mode in which a project's map is edited. It emits "open" with the index of a level to go to.
#define QD_TYPE_MAP_EDITOR (qd_map_editor_get_type())
G_DECLARE_FINAL_TYPE(QdMapEditor, qd_map_editor, QD, MAP_EDITOR, QdWorkbenchPanel)

QdMapEditor *qd_map_editor_new(QdWorkbench *bench);

/// Puts the focus on the level that the document shows.
void qd_map_editor_focus(QdMapEditor *self);
