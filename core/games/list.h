#pragma once

#include "each-game.h"
#include "sim/game.h"

#define QD_DECLARE_GAME(name) extern const QdGame qd_##name;
#define QD_GAME_ENTRY(name) &qd_##name,
QD_EACH_GAME(QD_DECLARE_GAME)

/// Every game, ending with NULL. A test program links a list of its own to add a game.
const QdGame *const *qd_all_games(void);
