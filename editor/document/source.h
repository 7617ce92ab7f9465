#pragma once

#include "draft.h"
#include "edit/document.h"

/// Ties a document to the disk: its file or its project's files, a watch on those and its pictures, and a
/// draft of whatever is not saved. Signals: "changed" for the file or its state on disk, and "notice" (text).
#define QD_TYPE_SOURCE (qd_source_get_type())
G_DECLARE_FINAL_TYPE(QdSource, qd_source, QD, SOURCE, GObject)

/// It takes the origin's `files`.
QdSource *qd_source_new(QdDocument *document, const QdOrigin *origin);

GFile *qd_source_file(QdSource *self);

/// Where the project was last exported to, or NULL.
GFile *qd_source_pack_file(QdSource *self);
void qd_source_set_pack_file(QdSource *self, GFile *file);

/// Whether another program has changed the file since it was read or written here.
bool qd_source_is_stale(QdSource *self);

/// Monitors miss changes: on a network drive, or when a folder further up is swapped. This looks for itself.
void qd_source_look_at_disk(QdSource *self);

/// Replaces a `file` that the user chose; any but its own gets a copy, with another id. With NULL it saves to
/// the level's own, and fails with QD_ERROR_CHANGED if that is not as it was last read or written here.
bool qd_source_save(QdSource *self, GFile *file, QdProblems *notes, GError **error);

/// Puts unsaved work on disk before it returns.
void qd_source_write_draft(QdSource *self);

/// Reloading is a step of history, so even that loses nothing. On a failure, `failed` gets the file that
/// could not be read.
bool qd_source_reload(QdSource *self, GFile **failed, QdProblems *problems);
void qd_source_keep_ours(QdSource *self);

/// The user has saved the work or given it up.
void qd_source_close(QdSource *self);
