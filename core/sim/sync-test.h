#pragma once

#include "sim/session.h"

/// A test mode that finds what would make two machines diverge under rollback. After each step the session
/// goes back `depth` ticks, plays them again from a copy, and compares the checksums. It then plays on from
/// there.
void qd_session_start_sync_test(QdSession *session, int32_t depth);

/// The first tick whose state came out differently, or -1.
int32_t qd_session_desync_tick(const QdSession *session);

/// For the session, which calls the first just before the rules' step and the second after it.
typedef struct QdSyncTest QdSyncTest;
void qd_sync_test_save(QdSyncTest *test, const QdCommands *commands);
void qd_sync_test_replay(QdSyncTest *test);
void qd_sync_test_free(QdSyncTest *test);
