#pragma once

#include "workbench-panel.h"

/// A row for each property that some items share, with an editor for its type, its range and unit, and a
/// button that resets it. It is built from the schema alone, and edits all the items at once.
#define QD_TYPE_FORM (qd_form_get_type())
G_DECLARE_FINAL_TYPE(QdForm, qd_form, QD, FORM, QdWorkbenchPanel)

GtkWidget *qd_form_new(QdWorkbench *bench);

/// The form keeps its widgets, and so the focus, for as long as the properties are the same.
void qd_form_show(GtkWidget *form, QdKind kind, const uint32_t *keys, size_t count);

/// The same for one of the children of a level's item.
void qd_form_show_child(GtkWidget *form, const QdItem *parent, size_t index);

/// Brings the form up to date at once, and puts the focus in a field with its text selected.
void qd_form_focus(GtkWidget *form, const QdProperty *property);

/// Whether a layer's property means nothing until the layer repeats along that axis.
bool qd_form_lacks_repeats(const QdItem *item, const QdProperty *property);
