#pragma once

#include "sim/game.h"

extern const QdDebugInterface qd_clockwork_debug_interface;
