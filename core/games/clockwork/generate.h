#pragma once

#include "sim/game.h"

extern const QdGenerator qd_clockwork_generators[];
