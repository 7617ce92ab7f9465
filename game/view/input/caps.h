#pragma once

#include "bindings.h"

/// Key caps that show what a person presses.

GtkWidget *qd_cap_new(QdDevice device, guint code);

/// The caps of some buttons, a bit for each, in one set.
GtkWidget *qd_caps_new(QdDevice device, int32_t set, uint32_t buttons);

/// The caps that choose a button under the board, and press it, on a gamepad.
GtkWidget *qd_tool_caps_new(void);

/// Caps after what they do.
GtkWidget *qd_caps_label(const char *meaning, GtkWidget *caps);
