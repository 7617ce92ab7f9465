#pragma once

#include "renderer.h"

#define QD_ART_FOLDER "/app/quadrille/art/"

/// A program's renderers: one for each of its games, ending with NULL. They are handed in once, and with them
/// the core learns the names of the built-in drawings.
void qd_renderers_install(const QdRenderer *const *renderers);

const QdRenderer *qd_renderer_of(const QdLevel *level);
const QdRenderer *qd_renderer_of_game(const QdSchema *schema);
