#pragma once

#include "workbench-panel.h"

/// The Goals tab: a card for each of the level's goals, and whether they alone win it.
#define QD_TYPE_GOALS_PANEL (qd_goals_panel_get_type())
G_DECLARE_FINAL_TYPE(QdGoalsPanel, qd_goals_panel, QD, GOALS_PANEL, QdWorkbenchPanel)

GtkWidget *qd_goals_panel_new(QdWorkbench *bench);
