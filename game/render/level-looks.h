#pragma once

#include "renderers.h"

/// Which sprites the parts of a level have.

/// A block among empty cells.
QdSurroundings qd_surroundings_alone(const QdLevel *level, const QdBlock *block);

/// A block on its own, as a palette shows it. One with no picture shows its ground.
QdLook qd_block_look(const QdLevel *level, const QdBlock *block);

/// A cell of an art layer. A tile that cannot be found is a placeholder.
QdSprite qd_tile_sprite(const QdLevel *level, uint32_t cell);

/// How many tiles a sheet has, and how many of them lie side by side in its picture.
uint32_t qd_sheet_count_tiles(const QdLevel *level, uint32_t number, int32_t *columns);
