#pragma once

#include "script/machine.h"
#include "sim/session.h"

/// Going back in a real-time game. The session keeps snapshots, and plays its recording on from the nearest.
/// When they outgrow their memory, every other one is dropped.

enum {
    QD_TIMELINE_BYTES = 48 << 20,
    QD_MAX_KEYFRAMES = 1024,
};

/// Call before the first step, with the seats set. It records the session too. Such a session refuses to step
/// beyond the length of the longest replay.
void qd_session_keep_timeline(QdSession *session);

/// The last tick that can be gone to.
int32_t qd_session_length(const QdSession *session);

/// Restores the state in place, as qd_snapshot_restore() does, and leaves no new events. The later ticks
/// stay, until a step from here makes new ones; either way they raise their events again.
void qd_session_seek(QdSession *session, int32_t tick);

/// Goes one tick along the recording. False at its end.
bool qd_session_redo(QdSession *session);

/// What a designer does to a game's scripts from outside.
typedef struct {
    uint64_t signals; ///< To be sent.
    int32_t terminal; ///< A sender to switch, or -1.
    bool is_on;
} QdProd;

/// It happens before the next tick, and again whenever the timeline passes there. No replay holds it.
void qd_session_prod(QdSession *session, QdProd prod);

/// Has a game with scripts write to a journal, which stays the caller's and may be NULL. A seek keeps it in
/// step.
void qd_session_set_journal(QdSession *session, QdJournal *journal);

/// Fills the journal afresh, as it is now set, with the last few seconds. It is a seek to the present.
void qd_session_rewrite_journal(QdSession *session);

/// Whether the journal has asked for a pause since the last call.
bool qd_session_take_pause(QdSession *session);

/// Roughly the bytes of the snapshots.
size_t qd_session_timeline_size(const QdSession *session);
