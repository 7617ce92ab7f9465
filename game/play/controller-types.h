#pragma once

#include "controller.h"

/// A program's controller types: one for each of its games, ending with NULL. They are handed in once.
void qd_controller_types_install(const QdControllerType *const *types);
const QdControllerType *const *qd_controller_types(void);

const QdControllerType *qd_controller_type_of(const QdSchema *schema);
bool qd_game_hint_goes_by_wave(const QdSchema *schema);

/// Whether the game has a caption under its board, where a level's hints are shown.
bool qd_game_has_caption(const QdSchema *schema);
