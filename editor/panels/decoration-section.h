#pragma once

#include "workbench-panel.h"

/// The part of Properties for the decoration tool: the selected decoration, or else the one in hand. It is
/// hidden with any other tool.
#define QD_TYPE_DECORATION_SECTION (qd_decoration_section_get_type())
G_DECLARE_FINAL_TYPE(QdDecorationSection, qd_decoration_section, QD, DECORATION_SECTION, QdWorkbenchPanel)
