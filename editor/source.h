#pragma once

#include "draft.h"
#include "edit/document.h"

/// Ties a document to the disk: its file, a watch on that file, and a draft of whatever is not saved.
/// Signals: "changed" for the file or its state on disk, and "notice" (text).
#define QD_TYPE_SOURCE (qd_source_get_type())
G_DECLARE_FINAL_TYPE(QdSource, qd_source, QD, SOURCE, GObject)

/// `file` is NULL for a level that has none yet. `draft` is one to carry on with, or NULL.
QdSource *qd_source_new(QdDocument *document, GFile *file, QdDraft *draft);

GFile *qd_source_file(QdSource *self);

/// Whether another program has changed the file since it was read or written here.
bool qd_source_is_stale(QdSource *self);

bool qd_source_save(QdSource *self, GFile *file, GError **error);

/// Reloading is a step of history, so even that loses nothing.
bool qd_source_reload(QdSource *self, QdProblems *problems);
void qd_source_keep_ours(QdSource *self);

/// The user has saved the work or given it up.
void qd_source_close(QdSource *self);
