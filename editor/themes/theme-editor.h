#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Edits the theme of a "workbench"'s level, beside a preview. It emits "sample-chosen" (const QdLevel *).
#define QD_TYPE_THEME_EDITOR (qd_theme_editor_get_type())
G_DECLARE_FINAL_TYPE(QdThemeEditor, qd_theme_editor, QD, THEME_EDITOR, AdwWindow)

/// To edit rules or draw a picture it closes, and activates that action on `page`.
GtkWindow *qd_theme_editor_new(GtkWidget *page, QdWorkbench *bench);
