#pragma once

#include "common/storage.h"
#include "sim/session.h"

/// What the player has done: each level's best result, the level to go on with, and whose controls have been
/// taught. A level that is edited starts afresh, unless it is a shipped one.

typedef struct {
    bool is_cleared;
    int32_t milliseconds, stars; ///< 0 when there is none.
} QdRecord;

QdStore qd_progress_open(void);

/// What a level's record is filed under. `level` may be NULL for a shipped level. Any thread may call it.
char *qd_progress_key(GFile *file, const QdLevel *level);
QdRecord qd_progress_record(const QdStore *progress, const char *key);

/// Keeps what is better in a won game than in the level's record. Returns a line to show with the result, or
/// NULL.
char *qd_progress_add_win(GFile *file, const QdLevel *level, const QdStatus *status);

/// The page that was last played from, and its level; that is NULL in a game without levels.
void qd_progress_set_bookmark(const char *page, GFile *file);
char *qd_progress_bookmark(const QdStore *progress, GFile **file);

bool qd_progress_was_taught(const QdSchema *game);
void qd_progress_set_taught(const QdSchema *game);

/// Such as "Best time: 0:23.4"; NULL for a level that is not cleared.
char *qd_record_describe(QdRecord record);
