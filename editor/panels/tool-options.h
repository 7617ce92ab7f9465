#pragma once

#include "workbench-panel.h"

/// The options that the tool in hand has.
#define QD_TYPE_TOOL_OPTIONS_BAR (qd_tool_options_bar_get_type())
G_DECLARE_FINAL_TYPE(QdToolOptionsBar, qd_tool_options_bar, QD, TOOL_OPTIONS_BAR, QdWorkbenchPanel)
