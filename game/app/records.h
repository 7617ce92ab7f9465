#pragma once

#include "sim/session.h"

#include <gio/gio.h>

/// The best results of solo games, by level. A level that is edited starts afresh, unless it is a shipped
/// one.

typedef struct {
    int32_t milliseconds, stars; ///< 0 when there is none.
} QdRecord;

QdRecord qd_records_find(GFile *file, const QdLevel *level);

/// Keeps what is better in a won game than in the level's record. A damaged file is set aside, and that is
/// an error although the result is kept.
bool qd_records_add(GFile *file, const QdSession *session, GError **error);

/// Such as "Best time: 0:23.4" or two stars out of three; NULL for no record.
char *qd_record_describe(QdRecord record);
