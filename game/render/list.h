#pragma once

#include "each-game.h"
#include "renderer.h"

#define QD_DECLARE_RENDERER(name) extern const QdRenderer qd_##name##_renderer;
#define QD_RENDERER_ENTRY(name) &qd_##name##_renderer,
QD_EACH_GAME(QD_DECLARE_RENDERER)

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdRenderer *const *qd_all_renderers(void);
