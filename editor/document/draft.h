#pragma once

#include "edit/document.h"
#include "level/project-files.h"

#include <gio/gio.h>

/// A copy of unsaved work, in a folder of its own. The folder is locked while its editor lives, so an
/// unlocked one was left by a crash. Dropping the last reference leaves the folder on disk.
typedef struct QdDraft QdDraft;

QdDraft *qd_draft_new(void);
QdDraft *qd_draft_ref(QdDraft *draft);
void qd_draft_unref(QdDraft *draft);

/// Where a document came from. Any of these may be NULL.
typedef struct {
    GFile *file;
    const char *checksum;  ///< Of a level's file, when it was read.
    QdDraft *draft;        ///< One to carry on with.
    QdProjectFiles *files; ///< A project's, in place of the checksum.
} QdOrigin;

/// Writes the document as it is committed, on another thread.
void qd_draft_write(QdDraft *draft, QdDocument *document, const QdOrigin *origin, GAsyncReadyCallback done,
                    void *data);
bool qd_draft_write_finish(GAsyncResult *result, GError **error);

/// The same, before it returns.
bool qd_draft_write_now(QdDraft *draft, QdDocument *document, const QdOrigin *origin, GError **error);

/// Removes it from disk, whatever write is under way.
void qd_draft_discard(QdDraft *draft);

/// Takes over the drafts (QdDraft) that no running editor holds.
GPtrArray *qd_draft_find_abandoned(void);

/// `origin` gets the document's own file, or NULL; and `files` what is known of a project's files, or NULL.
QdDocument *qd_draft_read(QdDraft *draft, GFile **origin, QdProjectFiles **files, QdProblems *problems);

/// What the file held when the draft was made, or NULL.
char *qd_draft_read_checksum(QdDraft *draft);
