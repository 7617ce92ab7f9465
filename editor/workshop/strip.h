#pragma once

#include "sprites.h"

#include <adwaita.h>

/// A row or a column of pictures with captions, of which one is chosen. It emits "chosen" (int).
#define QD_TYPE_STRIP (qd_strip_get_type())
G_DECLARE_FINAL_TYPE(QdStrip, qd_strip, QD, STRIP, GtkBox)

QdStrip *qd_strip_new(GtkOrientation orientation);

/// Set each item in turn, and then end. The widgets are kept, and with them the focus. `look` may be NULL.
void qd_strip_set(QdStrip *self, guint index, const QdLook *look, const char *caption, const char *name);
void qd_strip_end(QdStrip *self, guint count, int chosen);

/// The same in a window that scrolls sideways.
GtkWidget *qd_strip_scroller_new(QdStrip *self);
