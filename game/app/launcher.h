#pragma once

#include <gtk/gtk.h>

#define QD_PAGE_REPLAYS "replays"

/// The first page: Continue, a card for each game, and the ways to the player's levels, replays and packs.
/// Its buttons use the window's actions.
GtkWidget *qd_launcher_new(void);

/// Reads the progress and the packs again.
void qd_launcher_refresh(GtkWidget *root);

/// Gives the focus to a page's card, or with NULL to the likeliest.
void qd_launcher_focus(GtkWidget *root, const char *page);
