#pragma once

#include "level/level.h"

/// What a block or an object does with wires and signals, as its type and its script declare.
typedef struct {
    const char *name, *label; ///< They borrow from the level.
    bool gives_power, takes_power;
    bool teleports;        ///< So its wires may point anywhere.
    uint64_t sends, hears; ///< A bit for each of the program's signals.
} QdRole;

QdRole qd_block_role(const QdLevel *level, const QdBlock *block);
QdRole qd_object_type_role(const QdLevel *level, const QdObjectType *type);

/// A wire end has the role of the block in its cell.
QdRole qd_object_role(const QdLevel *level, const QdObject *object);

/// Whether the level's game has scripts, and its rules let them play.
bool qd_level_allows_wires(const QdLevel *level);
