#pragma once

#include <gtk/gtk.h>

/// A button for the command that its property "command" names, which gives it its action, tooltip and
/// accessible name.
#define QD_TYPE_COMMAND_BUTTON (qd_command_button_get_type())
G_DECLARE_FINAL_TYPE(QdCommandButton, qd_command_button, QD, COMMAND_BUTTON, GtkButton)

/// The same on a flat button of any type, with the command's own icon. A click leaves the focus where it is.
GtkWidget *qd_tool_button_new(GType type, const char *command);
