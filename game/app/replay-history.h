#pragma once

#include "sim/replay.h"

#include <gio/gio.h>

/// The last games, which are kept as replays in the user's data folder.

enum {
    QD_MAX_KEPT_REPLAYS = 20
};

/// Keeps a game unless it hardly began, and forgets the oldest.
void qd_replay_history_add(const QdSession *session, const QdRoster *roster);

/// Of GFile, the latest first.
GPtrArray *qd_replay_history_list(void);

/// NULL when there is none.
GFile *qd_replay_history_latest(void);
