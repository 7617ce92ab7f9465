#pragma once

#include "edit/asset.h"
#include "workshop-model.h"

#include <gtk/gtk.h>

/// The workshop's drop-down of the level's scripted objects and blocks, and the bar that says where the open
/// one is kept.

void qd_subject_list_show(GtkWidget *list, GtkWidget *home_bar, QdWorkshopModel *model);

/// It has no name for the entry that says that nothing is open.
QdAsset qd_subject_list_chosen(GtkWidget *list, QdWorkshopModel *model);
