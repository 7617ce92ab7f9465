#pragma once

#include "level/level.h"

#include <glib-object.h>

/// A level and its unlimited history. Every edit is begin, change, and commit or cancel; the history keeps
/// snapshots, so no edit needs an inverse. "changed" is emitted whenever the level or the history does.
/// An edit that would leave a level too large to save is cancelled, and "refused" is emitted with the reason.
///
/// Read-only properties, notified before "changed": "position", "length", "modified", "can-undo" and
/// "can-redo". An edit in progress changes none of them.
#define QD_TYPE_DOCUMENT (qd_document_get_type())
G_DECLARE_FINAL_TYPE(QdDocument, qd_document, QD, DOCUMENT, GObject)

/// It starts unmodified.
QdDocument *qd_document_new(const QdLevel *level);

/// The level as it stands, with any edit in progress. Valid until the document next changes.
const QdLevel *qd_document_level(QdDocument *self);

/// The level without the edit in progress.
const QdLevel *qd_document_committed(QdDocument *self);

/// Returns a copy to change. Beginning again throws away the edit in progress.
QdLevel *qd_document_begin(QdDocument *self);

/// The copy that is being changed, or NULL.
QdLevel *qd_document_draft(QdDocument *self);

/// Announces the edit so far, for views to show.
void qd_document_touch(QdDocument *self);

/// Makes the edit one step of history, unless it changed nothing. `label` is translated. Returns false
/// when the edit is refused.
bool qd_document_commit(QdDocument *self, const char *label);

/// The same, but joins the previous step when that has the same `topic`: typing a title is one step.
bool qd_document_commit_joining(QdDocument *self, const char *label, const char *topic);

void qd_document_cancel(QdDocument *self);

/// Changes every step of the history alike, for what happened outside the editor and so cannot be undone.
void qd_document_amend(QdDocument *self, void (*change)(QdLevel *level, void *data), void *data);

/// Step 0 is the level as it was opened. Going to a step is undo or redo.
size_t qd_document_length(QdDocument *self);
size_t qd_document_position(QdDocument *self);
const char *qd_document_label(QdDocument *self, size_t step);
void qd_document_go_to(QdDocument *self, size_t step);
bool qd_document_undo(QdDocument *self);
bool qd_document_redo(QdDocument *self);

/// Modified means at another step than the saved one, so undoing back to that clears it.
bool qd_document_is_modified(QdDocument *self);
void qd_document_mark_saved(QdDocument *self);

/// No step is on disk: the file is gone, or the level was recovered from a draft.
void qd_document_mark_unsaved(QdDocument *self);
