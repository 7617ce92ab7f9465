#pragma once

#include "script/program.h"
#include "sprite.h"

/// How the limbs that a script declares look, in any game.

QdSprite qd_limb_sprite(const QdLevel *level, const QdLimb *limb);

/// The limbs of a frame, from the back to the front, for a body that stands in the look's cell.
QdLook qd_limbs_look(const QdLevel *level, const QdAnimationFrame *frame, bool faces_left, QdColour dye);
