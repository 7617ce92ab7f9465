#pragma once

#include "board.h"

/// The buttons for a scene's controls. Spots and prompts are its own children, and it lies over the board,
/// letting the pointer through between them. Tools go into the box "tools", and "caption" is the sentence
/// to show with them. "board" and "tools" are set once, to widgets of the same template.
#define QD_TYPE_CONTROL_LAYER (qd_control_layer_get_type())
G_DECLARE_FINAL_TYPE(QdControlLayer, qd_control_layer, QD, CONTROL_LAYER, GtkWidget)

/// A gamepad's way to the tools: it marks the next or the previous, and presses the one that is marked.
void qd_control_layer_pick(QdControlLayer *self, int step);
void qd_control_layer_press_picked(QdControlLayer *self);
