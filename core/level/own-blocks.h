#pragma once

#include "level/level.h"

/// A designer's block with behaviour is an own block whose type is a `hidden` one of a script. The block has
/// the name, the numbers and the picture, and the editor shows the two as one thing.

bool qd_block_type_is_hidden(const QdBlockType *type);
bool qd_block_has_behaviour(const QdBlock *block);

/// Whether it is the entry of a hidden type, which no list offers.
bool qd_block_is_hidden(const QdBlock *block);

/// All the other blocks, in their order.
GPtrArray *qd_level_shown_blocks(const QdLevel *level);

/// The first of the level's own blocks that has the hidden type of this name, or NULL.
const QdBlock *qd_level_block_behaving_as(const QdLevel *level, const char *type);

/// The block that keeps another from having this name, or NULL. A hidden type does not.
const QdBlock *qd_level_block_called(const QdLevel *level, const char *name);

/// For a level that has just taken scripts from `source`, and was `before` until then: adds the blocks whose
/// behaviour they are, since another script may `become` one. A name that is taken is left alone.
void qd_level_adopt_behaving_blocks(QdLevel *level, const QdLevel *before, const QdLevel *source);
