#pragma once

#include "level/art.h"
#include "level/level.h"
#include "level/turning.h"

/// Making and naming a level's own blocks.

/// The symbol that a block of another level has in this one, which gains the block if need be.
gunichar qd_blocks_adopt(QdLevel *level, const QdBlock *foreign);

/// Refuses a name that is empty, or another block's.
bool qd_blocks_check_name(const QdLevel *level, gunichar symbol, const char *name, GError **error);
