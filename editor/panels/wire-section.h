#pragma once

#include "workbench-panel.h"

/// The inspector's section for the wires of the selected object or wire end. It hides itself when that has
/// none and can have none.
#define QD_TYPE_WIRE_SECTION (qd_wire_section_get_type())
G_DECLARE_FINAL_TYPE(QdWireSection, qd_wire_section, QD, WIRE_SECTION, QdWorkbenchPanel)
