#pragma once

#include "panels/workbench-panel.h"

/// What the workshop shows while it has no script open: the next step for the block in hand.
#define QD_TYPE_START_PANE (qd_start_pane_get_type())
G_DECLARE_FINAL_TYPE(QdStartPane, qd_start_pane, QD, START_PANE, QdWorkbenchPanel)

GtkWidget *qd_start_pane_new(QdWorkbench *bench);

/// The block in hand, or NULL with a tool that paints none.
const QdBlock *qd_start_pane_block(QdWorkbench *bench);

void qd_start_pane_focus(QdStartPane *self);
