#pragma once

#include "script/program.h"
#include "script/types.h"
#include "sprite.h"

/// How the limbs that a script declares look, in any game.

QdSprite qd_limb_sprite(const QdLevel *level, const QdLimb *limb);

/// The limbs of a frame, from the back to the front, for a body that stands in the look's cell.
QdLook qd_limbs_look(const QdLevel *level, const QdAnimationFrame *frame, bool faces_left, QdColour dye);

/// Whether a block is drawn as limbs of its own, on the ground.
static inline bool qd_block_has_limbs(const QdBlock *block)
{
    return block->type->signature != NULL && qd_block_portrait(block->type)->has_limbs;
}

/// The kind that a block passes for among its neighbours. One with limbs is floor, which is the first.
static inline int32_t qd_block_shown_kind(const QdBlock *block)
{
    return qd_block_has_limbs(block) ? 0 : block->type->kind;
}

/// Such a block at rest, in its tint.
QdLook qd_block_limbs_look(const QdLevel *level, const QdBlock *block);

/// Moves a skin, or the art that covers a block, to where the block's first limb is in a frame. Blank when
/// that frame hides the limbs.
QdLook qd_look_follow_limb(QdLook look, const QdLevel *level, const QdAnimationFrame *pose,
                           const QdDefinition *block);
