#pragma once

#include <adwaita.h>

/// Containers, for widgets that are put together in code.

/// A box of the given children, which end with NULL.
GtkWidget *qd_box_new(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
void qd_box_empty(GtkWidget *box);

/// A flow of equal children that takes no focus itself.
GtkWidget *qd_flow_new(int spacing, guint max_per_line);
void qd_flow_append(GtkWidget *flow, GtkWidget *child);

/// For what lies as the level, the keyboard or time does, in any language. It covers the children that the
/// widget has now.
GtkWidget *qd_keep_left_to_right(GtkWidget *widget);
