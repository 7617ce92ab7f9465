#pragma once

#include "sim/session.h"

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
    QdCommands pending;
    QdInputs *script;
    guint script_position;
    QdInputs *inputs;
    GArray *hashes;
    QdTimeline *timeline;
    struct QdJournal *journal;
};

/// Adds the bots' commands to the pending ones.
void qd_session_ask_bots(QdSession *session);

/// Before a new step, forgets whatever was recorded after this moment; after it, takes a snapshot if one is
/// due.
void qd_timeline_branch(QdSession *session);
void qd_timeline_note(QdSession *session);
void qd_timeline_free(QdSession *session);
