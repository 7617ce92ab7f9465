#pragma once

#include "sim/game.h"

extern const QdGame qd_clockwork;
