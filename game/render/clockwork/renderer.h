#pragma once

#include "../renderer.h"
#include "script/program.h"

extern const QdRenderer qd_clockwork_renderer;

/// A block in one frame of its animation.
QdLook qd_clockwork_block_look(const QdSurroundings *at, const QdAnimationFrame *frame);

/// Turns the look of a block that has the trait `turns` to its side.
QdLook qd_clockwork_turn_look(const QdSurroundings *at, QdLook look);
