#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// A level's texts and phrases in another language, beside the originals. Typing edits the level.
#define QD_TYPE_TRANSLATE_DIALOG (qd_translate_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdTranslateDialog, qd_translate_dialog, QD, TRANSLATE_DIALOG, AdwWindow)

/// With `is_for_project` it has the texts of the project, and the ending in place of hints.
GtkWindow *qd_translate_dialog_new(GtkWindow *parent, QdWorkbench *bench, bool is_for_project);
