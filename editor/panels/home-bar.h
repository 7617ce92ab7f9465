#pragma once

#include "edit/asset.h"
#include "workbench-panel.h"

/// Says whether an asset is the project's or the level's, with a button that moves it to the other. It hides
/// where there is nothing to move, as in a level on its own.
#define QD_TYPE_HOME_BAR (qd_home_bar_get_type())
G_DECLARE_FINAL_TYPE(QdHomeBar, qd_home_bar, QD, HOME_BAR, QdWorkbenchPanel)

GtkWidget *qd_home_bar_new(QdWorkbench *bench);

/// For a row of a list: only an icon, which is the button.
GtkWidget *qd_home_bar_new_compact(QdWorkbench *bench);

void qd_home_bar_show(GtkWidget *bar, QdAsset asset);
