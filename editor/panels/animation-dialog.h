#pragma once

#include "workbench-panel.h"

/// The contents of the dialog that edits a tile's frames.
#define QD_TYPE_ANIMATION_DIALOG (qd_animation_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdAnimationDialog, qd_animation_dialog, QD, ANIMATION_DIALOG, QdWorkbenchPanel)

/// For the first of some tiles of one of the level's sheets. Unless it is animated already, they are its
/// frames.
void qd_animation_dialog_show(GtkWidget *parent, QdWorkbench *bench, const uint32_t *tiles, size_t count);
