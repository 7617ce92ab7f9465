#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// Keeps the screen awake for a widget, whenever it is on screen, until this is called with false. The
/// desktop counts neither a gamepad nor watching as activity.
void qd_screen_saver_inhibit(GtkWidget *widget, bool inhibits);
