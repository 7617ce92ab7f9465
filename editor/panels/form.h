#pragma once

#include "panel.h"

/// A row for each property that some items share, with an editor for its type, its range and unit, and a
/// button that resets it. It is built from the schema alone, and edits all the items at once.
GtkWidget *qd_form_new(QdWorkbench *bench);

/// The form keeps its widgets, and so the focus, for as long as the properties are the same.
void qd_form_show(GtkWidget *root, QdKind kind, const uint32_t *keys, size_t count);

/// A row of the same look, for a panel's own fields.
GtkWidget *qd_form_row_new(const char *title, const char *subtitle, GtkWidget *editor);
