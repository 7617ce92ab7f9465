#pragma once

#include "picture-import.h"
#include "workbench-panel.h"

/// The contents of the dialog that offers the built-in drawings, the level's pictures, a file, tiles of a
/// sheet, and a new drawing.
#define QD_TYPE_PICTURE_PICKER (qd_picture_picker_get_type())
G_DECLARE_FINAL_TYPE(QdPicturePicker, qd_picture_picker, QD, PICTURE_PICKER, QdWorkbenchPanel)

/// A new drawing opens through the action "page.draw-picture" of an ancestor of `parent`.
void qd_picture_picker_show(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen);
