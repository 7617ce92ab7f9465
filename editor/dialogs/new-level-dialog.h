#pragma once

#include "sim/game.h"

#include <adwaita.h>

/// A generator with its size, seed and sliders, and a live preview. It emits "created" (const QdLevel *).
#define QD_TYPE_NEW_LEVEL_DIALOG (qd_new_level_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdNewLevelDialog, qd_new_level_dialog, QD, NEW_LEVEL_DIALOG, AdwWindow)

/// With a NULL `generator` it begins with the first one. `library`, unless it is NULL, is that of the project
/// that the level is for.
GtkWindow *qd_new_level_dialog_new(GtkWindow *parent, const QdGenerator *generator, const QdLevel *library);
