#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// Gives a spin button, entry or text view that edits the level the keys that all such fields share. Esc
/// takes back what was typed since the field was entered or last applied. With nothing to take back, Esc goes
/// on to the window. In a field of one line, Ctrl+Z does the same, and then undoes the level's edits.
void qd_typing_watch(GtkWidget *field, QdWorkbench *bench);

/// If the focus is on a field inside `container`, applies its typing as Enter does. The caret stays there.
void qd_typing_apply(GtkWidget *container);

/// Makes a click inside `container` apply the typing first, even on a button that takes no focus.
void qd_typing_apply_on_clicks(GtkWidget *container);
