#pragma once

#include "sim/game.h"

/// Every game, ending with NULL. A test program links a list of its own to add a game.
const QdGame *const *qd_games(void);

/// By name, in any letter case. The error suggests a name.
const QdGame *qd_game_find(const char *name, GError **error);

const QdGame *qd_game_of(const QdLevel *level);

/// A bit for each seat that a game on this level has.
uint32_t qd_game_seats(const QdLevel *level);

/// What the first generator makes from seed 1. An import takes its settings from this.
QdLevel *qd_game_usual_level(const QdGame *game);
