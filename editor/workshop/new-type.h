#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Asks for a name and a template, a block or an object to start from, and adds the new thing. It then emits
/// "designed" (a new block's symbol) or else "made" (a type's name, and whether it is a block), and closes.
#define QD_TYPE_NEW_TYPE_DIALOG (qd_new_type_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdNewTypeDialog, qd_new_type_dialog, QD, NEW_TYPE_DIALOG, AdwWindow)

GtkWindow *qd_new_type_dialog_new(GtkWindow *parent, QdWorkbench *bench);
