#pragma once

#include "level/project.h"

#include <glib-object.h>

/// A level and its unlimited history. Every edit is begin, change, and commit or cancel; the history keeps
/// snapshots, so no edit needs an inverse. "changed" is emitted whenever the level or the history does.
/// An edit that would leave a level too large to save is cancelled, and "refused" is emitted with the reason.
///
/// A document may hold a whole project, with one history, and show one of its levels at a time. An edit of
/// that level reaches the others through what they share, and undo shows the level that a step changed.
///
/// Read-only properties, notified before "changed": "position", "length", "modified", "can-undo", "can-redo",
/// "entry", and "prefab", which is the key of the one that is open. An edit in progress changes none of them.
#define QD_TYPE_DOCUMENT (qd_document_get_type())
G_DECLARE_FINAL_TYPE(QdDocument, qd_document, QD, DOCUMENT, GObject)

/// It starts unmodified.
QdDocument *qd_document_new(const QdLevel *level);

/// The project must have a level that could be read. It shows that of `entry`, which is a key, or else the
/// first.
QdDocument *qd_document_new_project(const QdProject *project, uint32_t entry);

/// NULL for a level on its own. It has no edit in progress, and is valid until the document next changes.
const QdProject *qd_document_project(QdDocument *self);

/// The key of the entry that is shown, or 0 without a project; and its index.
uint32_t qd_document_entry(QdDocument *self);
size_t qd_document_entry_index(QdDocument *self);

/// Shows another level of the project, if it could be read. This is no step of history.
void qd_document_show(QdDocument *self, uint32_t entry);

/// Makes a changed copy of the project one step of history. `entry` is the level that the change is about,
/// which is then shown, or 0. `topic` may be NULL; see qd_document_commit_joining(). Returns false when it is
/// refused.
bool qd_document_commit_project(QdDocument *self, const QdProject *project, uint32_t entry, const char *label,
                                const char *topic);

/// While a prefab is open, the document's level is an opened one (see level/in-place.h), and its edits change
/// the prefab. The history and the project hold only ordinary levels. Neither of these is a step.
bool qd_document_open_prefab(QdDocument *self, QdEditing editing, GError **error);
void qd_document_close_prefab(QdDocument *self);

/// The committed level as the history holds it, even while a prefab is open.
const QdLevel *qd_document_stored(QdDocument *self);

/// A copy of that with its rooms, to play or to send. See level/rooms.h.
QdLevel *qd_document_whole(QdDocument *self);

/// Cancels the edit in progress, and emits "refused" for a change that failed for this reason.
void qd_document_refuse(QdDocument *self, const GError *error);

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

/// The next edit joins no earlier step.
void qd_document_end_joining(QdDocument *self);

void qd_document_cancel(QdDocument *self);

/// Changes every step of the history alike, for what happened outside the editor and so cannot be undone. In
/// a project it is given the library and each level.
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
