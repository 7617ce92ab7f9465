#pragma once

#include "workbench-panel.h"

/// The contents of the dialog that shows a sheet's grid over its picture.
#define QD_TYPE_SHEET_DIALOG (qd_sheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdSheetDialog, qd_sheet_dialog, QD, SHEET_DIALOG, QdWorkbenchPanel)

/// `tile` is the new sheet's first that is not blank. `parent` is kept alive until then.
typedef void (*QdSheetAdded)(GtkWidget *parent, uint32_t tile);

/// Both offer to add a PNG file as a sheet, with a guess of its grid. The first then takes up a tile of it,
/// on a layer that can be painted; the second leaves the tools alone. A file that the level has lost mends
/// its sheet instead.
void qd_sheet_dialog_add_to_paint(GtkWidget *parent, QdWorkbench *bench, GFile *file);
void qd_sheet_dialog_add(GtkWidget *parent, QdWorkbench *bench, GFile *file, QdSheetAdded added);

/// For one of the level's sheets.
void qd_sheet_dialog_edit(GtkWidget *parent, QdWorkbench *bench, uint32_t number);
