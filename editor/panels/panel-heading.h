#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// A section's "title", with room for buttons at its end.
///
/// One that is given a "section", which is its name in the settings, folds: the section's content binds its
/// visibility to the read-only "expanded". Every tab and the next run fold alike.
#define QD_TYPE_PANEL_HEADING (qd_panel_heading_get_type())
G_DECLARE_FINAL_TYPE(QdPanelHeading, qd_panel_heading, QD, PANEL_HEADING, GtkBox)

bool qd_panel_heading_is_expanded(QdPanelHeading *self);
void qd_panel_heading_expand(QdPanelHeading *self);
