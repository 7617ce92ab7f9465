#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Asks what should replace a block that is in use, and then deletes it.
#define QD_TYPE_DELETE_BLOCK_DIALOG (qd_delete_block_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdDeleteBlockDialog, qd_delete_block_dialog, QD, DELETE_BLOCK_DIALOG, AdwMessageDialog)

/// Deletes the block in hand: at once if it is unused, and otherwise through the dialog.
void qd_delete_block_in_hand(GtkWindow *parent, QdWorkbench *bench);
