#pragma once

#include "picture-import.h"
#include "workbench-panel.h"

/// The contents of the dialog that makes a picture of a sheet's tiles.
#define QD_TYPE_CUT_DIALOG (qd_cut_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdCutDialog, qd_cut_dialog, QD, CUT_DIALOG, QdWorkbenchPanel)

/// On an art layer, it starts with the tiles in hand. The picture is added as one step of history.
void qd_cut_dialog_show(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen);
