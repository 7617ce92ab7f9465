#pragma once

#include "workbench-panel.h"

/// The scripts that a level carries.
#define QD_TYPE_SCRIPT_LIST (qd_script_list_get_type())
G_DECLARE_FINAL_TYPE(QdScriptList, qd_script_list, QD, SCRIPT_LIST, QdWorkbenchPanel)
