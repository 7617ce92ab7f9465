#pragma once

#include "pad-input.h"

#include <gtk/gtk.h>

/// Works the active window with a gamepad. The D-pad and the stick move the focus, and the shoulders do what
/// Tab does. A presses, B goes back or closes, and Start opens the main menu.
void qd_pad_focus_press(QdPadInput input);

/// Whether a widget is in view in the window that has the keyboard. Gamepads belong to no window, so each
/// listener asks.
bool qd_pad_focus_reaches(GtkWidget *widget);
