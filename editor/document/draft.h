#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// A copy of unsaved work, in a folder of its own. The folder is locked while its editor lives, so an
/// unlocked one was left by a crash. Dropping the last reference leaves the folder on disk.
typedef struct QdDraft QdDraft;

QdDraft *qd_draft_new(void);
QdDraft *qd_draft_ref(QdDraft *draft);
void qd_draft_unref(QdDraft *draft);

/// Writes on another thread. `origin` is the level's own file and `checksum` what that held; both may be
/// NULL.
void qd_draft_write(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                    GAsyncReadyCallback done, void *data);
bool qd_draft_write_finish(GAsyncResult *result, GError **error);

/// The same, for a program that is about to end.
bool qd_draft_write_now(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                        GError **error);

/// Removes it from disk, whatever write is under way.
void qd_draft_discard(QdDraft *draft);

/// Takes over the drafts (QdDraft) that no running editor holds.
GPtrArray *qd_draft_find_abandoned(void);
QdLevel *qd_draft_read(QdDraft *draft, GFile **origin, QdProblems *problems);

/// What the file held when the draft was made, or NULL.
char *qd_draft_read_checksum(QdDraft *draft);
