#pragma once

#include "workbench-panel.h"

/// The inspector's section for the selected instances. It hides itself when there are none.
#define QD_TYPE_INSTANCE_SECTION (qd_instance_section_get_type())
G_DECLARE_FINAL_TYPE(QdInstanceSection, qd_instance_section, QD, INSTANCE_SECTION, QdWorkbenchPanel)
