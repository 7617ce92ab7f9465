#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// Keeps the screen awake for a widget, whenever that is on screen. The desktop counts neither a gamepad nor
/// watching as activity.
typedef struct {
    GtkWidget *widget;
    bool is_wanted;
    guint cookie; ///< 0 while the desktop holds nothing for us.
} QdIdleInhibitor;

/// `self` is a field of the widget, so that it lasts as long.
void qd_idle_inhibitor_init(QdIdleInhibitor *self, GtkWidget *widget);
void qd_idle_inhibitor_set(QdIdleInhibitor *self, bool inhibits);
