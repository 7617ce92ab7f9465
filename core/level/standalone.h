#pragma once

#include "level/level.h"

/// What a level takes along from its project. Sheets and pictures that it does not show are always left.
typedef enum {
    QD_KEEP_USED,  ///< The blocks, scripts and prefabs that it uses.
    QD_KEEP_RULES, ///< All blocks and scripts, so that every state has the same hash as in the project. Its
    ///< instances become plain obstacles, objects and art.
} QdKeep;

/// A copy that needs no project, with the same id. Of a level that has none, nothing is left out.
QdLevel *qd_level_standalone(const QdLevel *level, QdKeep keep);

/// Makes a shared item the level's own, where it stands, and returns it.
QdItem *qd_level_make_own(QdLevel *level, QdKind kind, size_t index);
