#pragma once

#include "edit/document.h"
#include "level/project-save.h"

/// Watches a project's files for what other programs do to them. It emits "touched" when something in their
/// folders has changed, which may be nothing of ours.
#define QD_TYPE_PROJECT_WATCH (qd_project_watch_get_type())
G_DECLARE_FINAL_TYPE(QdProjectWatch, qd_project_watch, QD, PROJECT_WATCH, GObject)

/// It takes the files.
QdProjectWatch *qd_project_watch_new(QdDocument *document, QdProjectFiles *files);

QdProjectFiles *qd_project_watch_files(QdProjectWatch *self);

/// Returns whether some file is not as it was last read or written here. The document is marked as unsaved
/// when one has gone.
bool qd_project_watch_compare(QdProjectWatch *self);

/// Takes the changed files, as one step of history. When only levels have changed, unsaved work on the others
/// stays. On a failure, `failed` gets the file that could not be read.
bool qd_project_watch_reload(QdProjectWatch *self, GFile **failed, QdProblems *problems);

/// The next save replaces the changed files.
void qd_project_watch_keep_ours(QdProjectWatch *self);
