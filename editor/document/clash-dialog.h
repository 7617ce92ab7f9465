#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Asks which definitions to keep when a stamp brings others than the level has under the same names.
#define QD_TYPE_CLASH_DIALOG (qd_clash_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdClashDialog, qd_clash_dialog, QD, CLASH_DIALOG, AdwMessageDialog)

/// Pastes a stamp, after asking if need be. The answer and the paste are one step.
void qd_ask_and_paste(GtkWidget *parent, QdWorkbench *bench, const QdLevel *stamp, QdPoint centre);

/// The same for taking it in hand. `taken` is then called with `parent`.
void qd_ask_and_choose_stamp(GtkWidget *parent, QdWorkbench *bench, const QdLevel *stamp,
                             void (*taken)(GtkWidget *parent));
