#pragma once

#include "strip-item.h"

#include <gtk/gtk.h>

/// A row or a column of buttons over its property "model", a list of QdStripItem, which is set once. It emits
/// "chosen" (int) for a click, and leaves it to its owner to select that item.
#define QD_TYPE_STRIP (qd_strip_get_type())
G_DECLARE_FINAL_TYPE(QdStrip, qd_strip, QD, STRIP, GtkBox)

/// -1 for none.
void qd_strip_select(QdStrip *self, int index);
