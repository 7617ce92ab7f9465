#pragma once

#include "controls.h"

#include <gtk/gtk.h>

/// The button for a tool, a spot or a prompt.
#define QD_TYPE_CONTROL_BUTTON (qd_control_button_get_type())
G_DECLARE_FINAL_TYPE(QdControlButton, qd_control_button, QD, CONTROL_BUTTON, GtkButton)

GtkWidget *qd_control_button_new(const QdControl *control);

/// For the same control. An active spot or prompt takes the focus.
void qd_control_button_update(QdControlButton *self, const QdControl *control);
