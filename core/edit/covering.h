#pragma once

#include "level/level.h"

/// A back layer's tiles lie behind the blocks, unless the layer covers them.

/// The block that hides the tiles which an edit put on a layer, or NULL when any of them shows.
const QdBlock *qd_layer_find_hider(const QdLevel *before, const QdLevel *after, size_t layer);

/// A block of the level that hides the tiles which one of a rule set's rules lays on it, or NULL. `layer`
/// becomes the one that would have to cover it.
const QdBlock *qd_rule_find_hider(const QdLevel *level, const QdItem *ruleset, const QdItem *rule,
                                  const QdItem **layer);

/// Whether any of the level's layers covers a block. Its theme's do not count.
bool qd_level_covers(const QdLevel *level, const QdBlock *block);

/// Adds a block to those that a layer covers.
void qd_layer_cover(QdLevel *level, size_t layer, const QdBlock *block);
