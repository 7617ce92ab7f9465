#pragma once

#include <gtk/gtk.h>

/// A section's "title", with room for buttons at its end.
#define QD_TYPE_PANEL_HEADING (qd_panel_heading_get_type())
G_DECLARE_FINAL_TYPE(QdPanelHeading, qd_panel_heading, QD, PANEL_HEADING, GtkBox)
