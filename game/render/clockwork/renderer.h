#pragma once

#include "../renderer.h"
#include "script/program.h"

extern const QdRenderer qd_clockwork_renderer;

/// A block in one frame of its animation.
QdLook qd_clockwork_block_look(const QdSurroundings *at, const QdAnimationFrame *frame);
