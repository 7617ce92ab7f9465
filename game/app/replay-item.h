#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// A replay in a list model.
#define QD_TYPE_REPLAY_ITEM (qd_replay_item_get_type())
G_DECLARE_FINAL_TYPE(QdReplayItem, qd_replay_item, QD, REPLAY_ITEM, GObject)

/// Reads the file. Any thread may call it.
QdReplayItem *qd_replay_item_load(GFile *file);

GFile *qd_replay_item_file(QdReplayItem *self);

/// NULL when the replay cannot be opened.
const QdLevel *qd_replay_item_level(QdReplayItem *self);

/// Its game, its length and when it was played; only the last of these when it cannot be opened.
const char *qd_replay_item_description(QdReplayItem *self);
