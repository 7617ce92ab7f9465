#pragma once

#include "art/layouts.h"

#include <gtk/gtk.h>

/// Adds the shape that a layout expects of one tile to the path.
void qd_layout_trace_tile(cairo_t *cr, const QdLayout *layout, QdPoint place, QdRect area);

/// A small picture of a whole layout.
GtkWidget *qd_layout_diagram_new(const QdLayout *layout);
