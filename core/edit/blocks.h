#pragma once

#include "level/art.h"
#include "level/level.h"

/// Making, finding and removing a level's own blocks.

/// A new block that starts as a copy of `model`, with a free symbol and a name like `name` that is free too.
/// NULL when the level has no room for another.
QdBlock *qd_blocks_add(QdLevel *level, const QdBlock *model, const char *name);

/// The symbol that a block of another level has in this one, which gains the block if need be.
gunichar qd_blocks_adopt(QdLevel *level, const QdBlock *foreign);

/// The symbol of a block after a flip or a rotation. The level gains a turned block if it has none.
gunichar qd_blocks_turn(QdLevel *level, gunichar symbol, QdTurn turn);

/// The cells and obstacles that are this block.
size_t qd_blocks_count_uses(const QdLevel *level, gunichar symbol);

/// Removes one of the level's own blocks, with `replacement` in its place wherever it was used.
void qd_blocks_remove(QdLevel *level, gunichar symbol, gunichar replacement);

/// Refuses a name that is empty, or another block's.
bool qd_blocks_check_name(const QdLevel *level, gunichar symbol, const char *name, GError **error);

/// Turns an item's directions and paths.
void qd_item_turn(QdItem *item, QdTurn turn);
