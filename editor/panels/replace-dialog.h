#pragma once

#include "edit/asset.h"
#include "edit/workbench.h"

#include <adwaita.h>

/// Says where an asset is used, and asks what should take its place.
#define QD_TYPE_REPLACE_DIALOG (qd_replace_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdReplaceDialog, qd_replace_dialog, QD, REPLACE_DIALOG, AdwMessageDialog)

/// Deletes an asset: at once if it is unused, and otherwise through the dialog.
void qd_ask_to_delete(GtkWidget *parent, QdWorkbench *bench, QdAsset asset);

/// The asset must have replacements.
void qd_ask_to_replace(GtkWidget *parent, QdWorkbench *bench, QdAsset asset);
