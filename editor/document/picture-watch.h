#pragma once

#include "edit/document.h"

/// Keeps a document's sheets and pictures the same as their files. A redrawn file is not an edit: it changes
/// every step of the history, and leaves the level as saved or unsaved as it was.
#define QD_TYPE_PICTURE_WATCH (qd_picture_watch_get_type())
G_DECLARE_FINAL_TYPE(QdPictureWatch, qd_picture_watch, QD, PICTURE_WATCH, GObject)

QdPictureWatch *qd_picture_watch_new(QdDocument *document);

/// Reads what has changed now, whatever the monitors have said.
void qd_picture_watch_refresh(QdPictureWatch *self);

/// `saved` is the document's level as qd_level_write() left it. From now on its files are the ones to follow.
void qd_picture_watch_follow_saved(QdPictureWatch *self, const QdLevel *saved);
void qd_picture_watch_follow_saved_project(QdPictureWatch *self, const QdProject *saved);
