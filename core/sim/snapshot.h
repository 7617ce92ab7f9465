#pragma once

#include "sim/session.h"

/// A session's state and bots at one tick, to go back to.
typedef struct QdSnapshot QdSnapshot;

QdSnapshot *qd_snapshot_new(QdSession *session);
void qd_snapshot_free(QdSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSnapshot, qd_snapshot_free)

/// Rolls a session back to a snapshot of its own past. Pointers to the session, its status and its state stay
/// good, but not those to what the state owns. Commands that were submitted are dropped. The next step
/// forgets what was recorded from here on, and see qd_session_new_events().
void qd_snapshot_restore(const QdSnapshot *snapshot, QdSession *session);
