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

/// One of the game's own grounds, with the floor's skin if that is not blank. See qd_floor_sprite().
QdLook qd_ground_with_floor(QdLook ground, QdSprite floor);

/// What lies under it: the sky or the game's ground, and the tiles of the other rules behind play.
QdLook qd_ground_look(const QdSurroundings *at);

/// A block on its own, as a palette shows it. One with no picture shows its ground.
QdLook qd_block_look(const QdLevel *level, const QdBlock *block);

/// What gives a scripted block away in the editor when it has no look of its own. Blank for any other.
QdSprite qd_block_script_badge(const QdBlock *block);

/// Whether an object has no picture in play: a marker, or a scripted one without limbs.
bool qd_object_is_unseen(const QdObject *object);

/// A block on its own with that badge, and with the pictures of the theme's backdrop on its ground.
QdLook qd_block_palette_look(const QdLevel *level, const QdBlock *block);

/// An object, and a seat's picture in the score bar, in the theme's skins.
QdLook qd_object_look(const QdLevel *level, const QdObject *object);
QdLook qd_avatar_look(const QdLevel *level, int32_t seat);

/// With the theme's skins for the game's drawings.
QdLook qd_look_skinned(QdLook look, const QdLevel *level);

/// An object before the theme's skins.
QdLook qd_object_own_look(const QdLevel *level, const QdObject *object);

/// A copy in which the secret blocks are walls, for a picture that players see.
QdLevel *qd_level_keep_secrets(const QdLevel *level);
