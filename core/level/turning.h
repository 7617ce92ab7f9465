#pragma once

#include "level/art.h"
#include "level/level.h"

/// Turning items and blocks. A turned block may be one that the level has yet to gain.

/// A new block that starts as a copy of `model`, with a free symbol and a name like `name` that is free too.
/// NULL when the level has no room for another.
QdBlock *qd_blocks_add(QdLevel *level, const QdBlock *model, const char *name);

/// Turns an item's directions and paths.
void qd_item_turn(QdItem *item, QdTurn turn);

/// The symbol of a block after a flip or a rotation. The level gains a turned block if it has none.
gunichar qd_blocks_turn(QdLevel *level, gunichar symbol, QdTurn turn);

/// The symbol of a block that behaves like `wanted`, which is added under `name` if the level has none.
gunichar qd_blocks_find_or_add(QdLevel *level, const QdBlock *wanted, const char *name, bool any_name);
