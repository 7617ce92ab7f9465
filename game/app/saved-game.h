#pragma once

#include "sim/replay.h"

/// The one unfinished game of turns that is kept for each game, as a replay in the user's data folder.

/// Stores the session, or forgets the stored game when the session is over.
bool qd_saved_game_store(const QdSession *session, const QdRoster *roster, GError **error);

bool qd_saved_game_exists(const QdSchema *schema);

/// A file that cannot be resumed is set aside under another name, which the error gives.
QdSession *qd_saved_game_resume(const QdSchema *schema, QdRoster *roster, GError **error);
