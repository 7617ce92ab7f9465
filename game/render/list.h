#pragma once

#include "renderer.h"

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdRenderer *const *qd_all_renderers(void);
