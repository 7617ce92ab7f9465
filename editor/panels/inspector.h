#pragma once

#include "workbench-panel.h"

/// Shows the selected objects; or else the art layer and its sheet; or else the block in hand.
///
/// Its write-only "layer-section" is a widget to put over a layer's form, which shows and hides itself.
#define QD_TYPE_INSPECTOR (qd_inspector_get_type())
G_DECLARE_FINAL_TYPE(QdInspector, qd_inspector, QD, INSPECTOR, QdWorkbenchPanel)

/// For the block in hand, so that typing replaces its name.
void qd_inspector_focus_name(QdInspector *self);
