#pragma once

#include <gtk/gtk.h>

/// A bar that leads from nothing to a level that plays, a step at a time. It leaves the keys to the editor.
GtkWidget *qd_tutorial_new(void);

/// Shows the bar, or its next step. After the last it goes away.
void qd_tutorial_advance(GtkWidget *bar);
