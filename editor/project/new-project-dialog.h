#pragma once

#include "level/project.h"

#include <adwaita.h>

/// Asks for a project's title, game and theme, and whether it begins with a blank level or with the open
/// ones. It emits "created" (const QdProject *).
#define QD_TYPE_NEW_PROJECT_DIALOG (qd_new_project_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdNewProjectDialog, qd_new_project_dialog, QD, NEW_PROJECT_DIALOG, AdwWindow)

/// It keeps the open levels (QdLevel). `game` is the one to begin with, or NULL.
GtkWindow *qd_new_project_dialog_new(GtkWindow *parent, const QdSchema *game, GPtrArray *open_levels);
