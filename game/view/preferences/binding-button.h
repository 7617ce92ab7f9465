#pragma once

#include "input/bindings.h"

/// Shows the key or the gamepad button in a slot, and follows changes to it. "set" is the slot's set, and
/// "waiting" is true while the user is asked for a new code.
#define QD_TYPE_BINDING_BUTTON (qd_binding_button_get_type())
G_DECLARE_FINAL_TYPE(QdBindingButton, qd_binding_button, QD, BINDING_BUTTON, GtkButton)

GtkWidget *qd_binding_button_new(QdDevice device, QdButton button);
QdSlot qd_binding_button_slot(QdBindingButton *self);

/// Translated, such as "Up".
const char *qd_button_label(QdButton button);
