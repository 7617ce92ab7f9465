#pragma once

#include "canvas/canvas.h"

#include <adwaita.h>

/// Proposes rules from the tiles of the active layer, and shows the level in them with the shapes that the
/// example lacks.
#define QD_TYPE_LEARN_DIALOG (qd_learn_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdLearnDialog, qd_learn_dialog, QD, LEARN_DIALOG, AdwWindow)

/// Where there is nothing to learn from, it says how to begin instead.
void qd_learn_dialog_show(GtkWindow *parent, QdWorkbench *bench, QdCanvas *canvas);
