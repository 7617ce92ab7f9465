#pragma once

#include "workbench-panel.h"

/// The art layers and the terrain, from the front to the back. The selected row is the one that the tools
/// paint.
#define QD_TYPE_LAYER_LIST (qd_layer_list_get_type())
G_DECLARE_FINAL_TYPE(QdLayerList, qd_layer_list, QD, LAYER_LIST, QdWorkbenchPanel)
