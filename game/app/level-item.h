#pragma once

#include "level/project.h"
#include "progress.h"

/// A level in a list model, with the player's record on it; or a whole project, among the designer's levels.
/// Emits "record-changed".
#define QD_TYPE_LEVEL_ITEM (qd_level_item_get_type())
G_DECLARE_FINAL_TYPE(QdLevelItem, qd_level_item, QD, LEVEL_ITEM, GObject)

/// Reads a level's or a project's file. Any thread may call these two.
QdLevelItem *qd_level_item_load(GFile *file);
QdLevelItem *qd_level_item_of_entry(const QdProject *project, GFile *project_file, size_t index);

GFile *qd_level_item_file(QdLevelItem *self);

/// NULL when the file cannot be read, or is of a game that has no levels. A project gives its first.
const QdLevel *qd_level_item_level(QdLevelItem *self);

/// NULL unless it is a whole project.
const QdProject *qd_level_item_project(QdLevelItem *self);

/// Why it cannot be opened; NULL when it can.
const QdProblems *qd_level_item_problems(QdLevelItem *self);

/// What its record is filed under; NULL unless it is a level that can be opened.
const char *qd_level_item_key(QdLevelItem *self);

/// A room is played only as a part of another level.
bool qd_level_item_is_room(QdLevelItem *self);

/// A project is cleared when all of its levels are.
QdRecord qd_level_item_record(QdLevelItem *self);

/// Also adds its levels to `totals`. Returns whether it changed `progress`; see qd_progress_adopt().
bool qd_level_item_update_record(QdLevelItem *self, QdStore *progress, QdTotals *totals);
