#pragma once

#include <adwaita.h>

#define QD_PAGE_REPLAYS "replays"

/// The first page: Continue, a card for each game, and the ways to the player's levels, replays and packs.
/// Its buttons use the window's actions.
#define QD_TYPE_LAUNCHER (qd_launcher_get_type())
G_DECLARE_FINAL_TYPE(QdLauncher, qd_launcher, QD, LAUNCHER, AdwBin)

/// Reads the progress and the packs again.
void qd_launcher_refresh(QdLauncher *self);

/// Gives the focus to a page's card, or with NULL to the likeliest.
void qd_launcher_focus(QdLauncher *self, const char *page);
