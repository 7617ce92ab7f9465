#pragma once

#include "sprite.h"

#include <gtk/gtk.h>

/// Makes a drop-down of strings shorten them to fit its room. With `look_of`, which may be NULL, each has a
/// picture too. `owner` must outlive the menu.
void qd_drop_down_set_up(GtkWidget *menu, QdLook (*look_of)(void *owner, guint position), void *owner);

/// An item whose label is a user's text: shortened, and with no mnemonic. It takes a floating `target`.
GMenuItem *qd_menu_item_new_plain(const char *text, const char *action, GVariant *target);
