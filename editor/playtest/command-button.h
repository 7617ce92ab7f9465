#pragma once

#include <gtk/gtk.h>

/// A button for the command that its property "command" names, which gives it its action, tooltip and
/// accessible name.
#define QD_TYPE_COMMAND_BUTTON (qd_command_button_get_type())
G_DECLARE_FINAL_TYPE(QdCommandButton, qd_command_button, QD, COMMAND_BUTTON, GtkButton)
