#pragma once

#include "sim/game.h"

/// Every game, ending with NULL. A test program links a list of its own to add a game.
const QdGame *const *qd_all_games(void);
