#pragma once

#include "controller.h"
#include "each-game.h"

#define QD_DECLARE_CONTROLLER(name) extern const QdControllerType qd_##name##_controller;
#define QD_CONTROLLER_ENTRY(name) &qd_##name##_controller,
QD_EACH_GAME(QD_DECLARE_CONTROLLER)

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdControllerType *const *qd_all_controllers(void);
