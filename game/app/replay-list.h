#pragma once

#include "sim/replay.h"

#include <gtk/gtk.h>

/// The last games, which are kept as replays in the user's data folder.

/// Keeps a game unless it hardly began, and forgets the oldest.
void qd_replay_list_keep(const QdSession *session, const QdRoster *roster);

/// The latest, or NULL.
GFile *qd_replay_list_latest(void);

/// The page that lists them. Each activates "win.watch" with its URI.
GtkWidget *qd_replay_list_new(void);
