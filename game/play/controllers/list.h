#pragma once

#include "controller.h"

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdControllerType *const *qd_all_controllers(void);
