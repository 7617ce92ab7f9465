#pragma once

#include "sim/game.h"

/// Remembers the events of the latest ticks, so that a tick that is played again after a rollback raises only
/// what it did not raise before.
typedef struct QdEventLog QdEventLog;

/// How many ticks it remembers. An older tick raises nothing when it is played again.
enum {
    QD_EVENT_LOG_TICKS = 64
};

/// `tick` is the next to be played.
QdEventLog *qd_event_log_new(int32_t tick);
void qd_event_log_free(QdEventLog *log);

/// Notes the events of one playing of a tick, and appends to `fresh` those that are new.
void qd_event_log_filter(QdEventLog *log, int32_t tick, const QdEvent *events, size_t count, GArray *fresh);
