#pragma once

#include <gtk/gtk.h>

/// A box with a child for each item of a list model. Unlike a GtkListBox, it has no rows to focus or select.
#define QD_TYPE_MODEL_BOX (qd_model_box_get_type())
G_DECLARE_FINAL_TYPE(QdModelBox, qd_model_box, QD, MODEL_BOX, GtkBox)

/// Once. `create` returns a floating widget.
void qd_model_box_bind(QdModelBox *self, GListModel *model, GtkListBoxCreateWidgetFunc create, void *data);
