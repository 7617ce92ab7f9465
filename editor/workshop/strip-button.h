#pragma once

#include "strip-item.h"

#include <gtk/gtk.h>

/// Shows one item of a strip: with its caption below the picture in a row, and beside it in a column.
#define QD_TYPE_STRIP_BUTTON (qd_strip_button_get_type())
G_DECLARE_FINAL_TYPE(QdStripButton, qd_strip_button, QD, STRIP_BUTTON, GtkToggleButton)

GtkWidget *qd_strip_button_new(QdStripItem *item, GtkOrientation strip_orientation);
