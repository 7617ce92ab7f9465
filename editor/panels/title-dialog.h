#pragma once

#include <adwaita.h>

/// Asks for a new title. It emits "renamed" (text).
#define QD_TYPE_TITLE_DIALOG (qd_title_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdTitleDialog, qd_title_dialog, QD, TITLE_DIALOG, AdwMessageDialog)

GtkWindow *qd_title_dialog_new(GtkWindow *parent, const char *heading, const char *title);
