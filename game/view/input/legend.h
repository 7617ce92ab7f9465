#pragma once

#include "controller.h"
#include "input/bindings.h"

/// Key caps that show what a person presses.

GtkWidget *qd_cap_new(QdDevice device, guint code);

/// The caps of some buttons, a bit for each, in one set.
GtkWidget *qd_caps_new(QdDevice device, int32_t set, uint32_t buttons);

/// The caps that choose a button under the board, and press it, on a gamepad.
GtkWidget *qd_tool_caps_new(void);

/// All of a person's controls, with what they do: on the gamepad if there is one, else on the keyboard. It is
/// empty for a seat with neither.
GtkWidget *qd_legend_new(const QdControllerType *type, uint32_t people, int32_t seat, int32_t gamepad,
                         GtkOrientation orientation);

/// A cap after what it does.
GtkWidget *qd_legend_entry_new(const char *meaning, GtkWidget *caps);
