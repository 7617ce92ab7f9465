#pragma once

#include "edit/document.h"

/// Keeps a document's sheets and pictures the same as their files. A redrawn file is not an edit: it changes
/// every step of the history, and leaves the level as saved or unsaved as it was.
#define QD_TYPE_PICTURE_WATCH (qd_picture_watch_get_type())
G_DECLARE_FINAL_TYPE(QdPictureWatch, qd_picture_watch, QD, PICTURE_WATCH, GObject)

QdPictureWatch *qd_picture_watch_new(QdDocument *document);

/// Reads what has changed now, whatever the monitors have said.
void qd_picture_watch_refresh(QdPictureWatch *self);

/// `new` is a copy of what the document holds, in which some pictures have other files, as after saving it.
/// From now on those are the ones to follow.
void qd_picture_watch_follow_level(QdPictureWatch *self, const QdLevel *new);
void qd_picture_watch_follow_project(QdPictureWatch *self, const QdProject *new);
