#pragma once

#include "level/level.h"

/// To edit a prefab in place, a level is opened: the prefab's content, inside a frame, becomes the content of
/// the level, so that every tool works on it. The level's own is put by in a nameless prefab, and shows
/// round the frame as parts. Whatever writes an opened level writes the level that it was.

/// NULL for a level that is not opened.
const QdEditing *qd_level_editing(const QdLevel *level);

/// The frame takes the prefab's size, and moves inside the level if need be. Parts keep the keys that they
/// have in `earlier`, which may be NULL. NULL when the prefab is gone, or does not fit.
QdLevel *qd_level_open_prefab(const QdLevel *level, QdEditing editing, const QdLevel *earlier,
                              GError **error);

/// The level that an opened one was, with what is in the frame as the prefab. It is folded. NULL when
/// something has left the frame, or the level has changed its size.
QdLevel *qd_level_close_prefab(const QdLevel *opened, GError **error);

/// The cells that the frame gains are empty.
void qd_level_resize_frame(QdLevel *opened, int32_t width, int32_t height);

/// Gives an opened level its own content back, and leaves the prefab as it was. Others stay as they are.
void qd_level_leave_prefab(QdLevel *level);
