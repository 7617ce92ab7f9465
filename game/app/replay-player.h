#pragma once

#include "sim/replay.h"

#include <adwaita.h>

/// Shows a replay, with pause, speed and seek, and saves it. One that no longer matches the rules says so.
/// A won race may emit "race", with its QdReplay for the listener to take. The player must then be dropped.
#define QD_TYPE_REPLAY_PLAYER (qd_replay_player_get_type())
G_DECLARE_FINAL_TYPE(QdReplayPlayer, qd_replay_player, QD, REPLAY_PLAYER, AdwBin)

/// Takes the replay, which must be a recording. It is played through on another thread first.
GtkWidget *qd_replay_player_new(QdReplay *replay);
