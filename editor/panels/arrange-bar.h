#pragma once

#include "workbench-panel.h"

/// Buttons that align and distribute. It shows only while several objects are selected.
#define QD_TYPE_ARRANGE_BAR (qd_arrange_bar_get_type())
G_DECLARE_FINAL_TYPE(QdArrangeBar, qd_arrange_bar, QD, ARRANGE_BAR, QdWorkbenchPanel)
