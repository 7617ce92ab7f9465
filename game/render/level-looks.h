#pragma once

#include "renderers.h"

/// Which sprites the blocks of a level have, away from its terrain: in a palette, or where an obstacle cuts a
/// cell. Rules apply as if each neighbour went on for ever, and leave out what falls by chance.

/// A block among empty cells, or among its like.
QdSurroundings qd_surroundings_alone(const QdLevel *level, const QdBlock *block);
QdSurroundings qd_surroundings_within(const QdLevel *level, const QdBlock *block);

/// Its skin, or else its game's picture. `is_covered` says that art stands in for both.
QdLook qd_block_own_look(const QdSurroundings *at, bool is_covered);

/// The tiles that rules cover it with. Blank when there are none.
QdLook qd_block_covering_look(const QdSurroundings *at);

/// The one, or else the other.
QdLook qd_block_dressed_look(const QdSurroundings *at);

/// What lies under it: the sky or the game's ground, and the tiles of the other rules behind play.
QdLook qd_ground_look(const QdSurroundings *at);

/// A block on its own, as a palette shows it. One with no picture shows its ground.
QdLook qd_block_look(const QdLevel *level, const QdBlock *block);

/// With the theme's skins for the game's drawings.
QdLook qd_look_skinned(QdLook look, const QdLevel *level);
