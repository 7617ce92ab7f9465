#pragma once

#include <gtk/gtk.h>

/// Moves the focus to the nearest control that lies up, down, left or right of it on the screen, and leaves
/// it where it is when there is none. GTK's own search goes container by container, and gets lost among
/// cards.
void qd_focus_move(GtkWindow *window, GtkDirectionType direction);

/// Makes the arrow keys do that inside a container. A flow box's own arrows move a cursor over its cells,
/// which is no use when the controls in them take the focus.
void qd_focus_follow_arrows(GtkWidget *container);

/// From now on no panel scrolls while a popover that opens from it is up. GTK would scroll it to each control
/// in the popover that takes the focus, and the popover would move with it.
void qd_focus_steady_popovers(void);
