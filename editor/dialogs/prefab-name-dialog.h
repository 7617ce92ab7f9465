#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

#define QD_TYPE_PREFAB_NAME_DIALOG (qd_prefab_name_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdPrefabNameDialog, qd_prefab_name_dialog, QD, PREFAB_NAME_DIALOG, AdwMessageDialog)

/// Asks for a name, and renames `prefab`; or, when that is NULL, makes one of the selection.
void qd_prefab_name_dialog_show(GtkWindow *parent, QdWorkbench *bench, const QdPrefab *prefab);
