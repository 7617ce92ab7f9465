#pragma once

#include "progress.h"

/// A level in a list model, with the player's record on it. Emits "record-changed".
#define QD_TYPE_LEVEL_ITEM (qd_level_item_get_type())
G_DECLARE_FINAL_TYPE(QdLevelItem, qd_level_item, QD, LEVEL_ITEM, GObject)

/// Reads the file. Any thread may call it.
QdLevelItem *qd_level_item_load(GFile *file);

GFile *qd_level_item_file(QdLevelItem *self);

/// NULL when the file cannot be read, or is of a game that has no levels.
const QdLevel *qd_level_item_level(QdLevelItem *self);

QdRecord qd_level_item_record(QdLevelItem *self);
void qd_level_item_update_record(QdLevelItem *self, const QdStore *progress);
