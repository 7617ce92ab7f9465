#pragma once

#include <gtk/gtk.h>

/// A bar that leads from nothing to a level that plays, a step at a time. It leaves the keys to the editor.
#define QD_TYPE_TUTORIAL_BAR (qd_tutorial_bar_get_type())
G_DECLARE_FINAL_TYPE(QdTutorialBar, qd_tutorial_bar, QD, TUTORIAL_BAR, GtkBox)

/// Shows the bar, or its next step. After the last it goes away.
void qd_tutorial_bar_advance(QdTutorialBar *self);
