#pragma once

#include "common/storage.h"
#include "sim/medals.h"
#include "sim/session.h"

/// What the player has done: each level's best result, the level to go on with, and whose controls have been
/// taught. A win, stars and a score may have opened other levels, so they last through edits. A time counts
/// only while the level plays as it did.

typedef struct {
    bool is_cleared;
    int32_t milliseconds, stars, score; ///< 0 when there is none.
    bool has_assisted_time, has_assisted_score;
    /// These two come from the level.
    QdMedal medal;
    int32_t top_score;
} QdRecord;

/// The sum of some levels' records. Clockwork's score is its gears.
typedef struct {
    guint levels, cleared;
    int64_t stars, score, top_score;
} QdTotals;

/// Records that were filed before levels had ids are moved to them.
QdStore qd_progress_open(void);

/// What a level's record is filed under. `library` is its project's, or NULL. Any thread may call it.
char *qd_progress_key(const QdLevel *library, const QdLevel *level);

/// The same for a level that was read from its own file.
char *qd_progress_key_in_file(GFile *file, const QdLevel *level);

/// `digest` is the level's qd_level_play_digest().
QdRecord qd_progress_record(const QdStore *progress, const char *key, const char *digest);

/// The ids of the objects by which the level has been won, or NULL.
char **qd_progress_doors(const QdStore *progress, const char *key);

/// Ties a time from before there were ids to how the level plays, unless it may have played otherwise
/// then. Returns whether there is something to save.
bool qd_progress_adopt(QdStore *progress, const char *key, const QdLevel *level);

/// A shipped game's, without loading its levels.
QdTotals qd_progress_shipped_totals(const QdStore *progress, const char *game);

/// Keeps what is better in a won game than in the level's record. A time without assists is better than any
/// with them. Returns a line to show with the result, or NULL.
char *qd_progress_add_win(const char *key, const QdLevel *level, const QdStatus *status, bool is_assisted,
                          bool *is_fastest);

/// The page that was last played from, and its level; that is NULL in a game without levels.
void qd_progress_set_bookmark(const char *page, GFile *file);
char *qd_progress_bookmark(const QdStore *progress, GFile **file);

bool qd_progress_was_taught(const QdSchema *game);
void qd_progress_set_taught(const QdSchema *game);

/// Such as "Best time: 0:23.4"; NULL for a level that is not cleared.
char *qd_record_describe(QdRecord record);

/// The same, with a line each for its medal, its gears and its assists.
char *qd_record_describe_fully(QdRecord record);

static inline bool qd_record_is_assisted(QdRecord record)
{
    return record.has_assisted_time || record.has_assisted_score;
}

void qd_totals_add(QdTotals *totals, QdRecord record);
