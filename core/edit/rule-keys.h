#pragma once

#include "level/level.h"

/// Edits of a rule set's keys, and of the lists of blocks that they and `covers` hold.

/// A list of one block: a built-in one comes with those that are like it.
char *qd_block_list_of(const QdBlock *block);

/// The list with a block, or without it. A star that took the block in gives way to the others' names.
char *qd_block_list_with(const QdLevel *level, const char *list, const QdBlock *block, bool has_it);

/// The labels of what it names, for people to read.
char *qd_block_list_describe(const QdLevel *level, const char *list);

/// The first of the level's blocks that it names, or NULL.
const QdBlock *qd_block_list_first(const QdLevel *level, const char *list);

/// The key that stands for this block alone, or NULL.
const QdItem *qd_ruleset_key_of_block(const QdItem *ruleset, const QdBlock *block);

/// A new key with a free symbol, or NULL when there is no room.
QdItem *qd_ruleset_add_key(QdItem *ruleset, const char *blocks);

/// Whether a rule's pattern or its `outside` has the symbol.
bool qd_ruleset_uses_key(const QdItem *ruleset, const char *symbol);
