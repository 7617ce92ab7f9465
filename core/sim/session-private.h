#pragma once

#include "sim/event-log.h"
#include "sim/session.h"
#include "sim/sync-test.h"

typedef struct QdTimeline QdTimeline;

struct QdSession {
    const QdGame *game;
    QdLevel *level;
    uint64_t seed;
    QdState *state;
    QdStatus status;
    int64_t work, max_work;
    QdWho who[QD_MAX_SEATS];
    QdBot *bots[QD_MAX_SEATS];
    QdCommands pending; ///< For the next step.
    QdInputs *queue;    ///< For the steps after it.
    QdInputs *script;
    guint script_position;
    QdInputs *inputs;
    GArray *hashes;
    QdTimeline *timeline;
    struct QdJournal *journal;
    QdSyncTest *sync_test;
    /// Both are NULL until there is something to roll back to, as every event is new until then.
    QdEventLog *event_log;
    GArray *new_events;
};

/// Adds the bots' commands to the pending ones.
void qd_session_ask_bots(QdSession *session);

/// Runs the rules for one tick, and notes its events.
void qd_session_apply(QdSession *session, const QdCommands *commands);

/// Makes the state a copy of another, at the same address.
void qd_session_assign_state(QdSession *session, const QdState *source);

/// Forgets the submitted commands and the new events, and winds the script to the present tick.
void qd_session_drop_pending(QdSession *session);

/// Starts the log of events, if there is none.
void qd_session_log_events(QdSession *session);

/// In timeline.c. The first forgets the snapshots after the present tick, and the second takes one if it is
/// due.
void qd_timeline_branch(QdSession *session);
void qd_timeline_note(QdSession *session);
void qd_timeline_apply_prods(QdSession *session);
void qd_timeline_free(QdTimeline *timeline);
