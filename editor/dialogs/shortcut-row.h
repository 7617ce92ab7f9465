#pragma once

#include <gtk/gtk.h>

/// What something does and its key, from the properties "label" and "accelerator".
#define QD_TYPE_SHORTCUT_ROW (qd_shortcut_row_get_type())
G_DECLARE_FINAL_TYPE(QdShortcutRow, qd_shortcut_row, QD, SHORTCUT_ROW, GtkBox)

/// The row of a command, by its name.
GtkWidget *qd_shortcut_row_new(const char *command);
