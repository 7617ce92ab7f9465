#pragma once

#include "level/art.h"
#include "level/level.h"
#include "level/turning.h"

/// Making, finding and removing a level's own blocks.

/// The symbol that a block of another level has in this one, which gains the block if need be.
gunichar qd_blocks_adopt(QdLevel *level, const QdBlock *foreign);

/// The cells and obstacles that are this block.
size_t qd_blocks_count_uses(const QdLevel *level, gunichar symbol);

/// Removes one of the level's own blocks, with `replacement` in its place wherever it was used.
void qd_blocks_remove(QdLevel *level, gunichar symbol, gunichar replacement);

/// Refuses a name that is empty, or another block's.
bool qd_blocks_check_name(const QdLevel *level, gunichar symbol, const char *name, GError **error);
