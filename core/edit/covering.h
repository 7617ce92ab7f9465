#pragma once

#include "level/level.h"

/// A back layer's tiles lie behind the blocks, unless the layer covers them.

/// The block that hides the tiles which an edit put on a layer, or NULL when any of them shows.
const QdBlock *qd_layer_find_hider(const QdLevel *before, const QdLevel *after, size_t layer);

/// Adds a block to those that a layer covers.
void qd_layer_cover(QdLevel *level, size_t layer, const QdBlock *block);
