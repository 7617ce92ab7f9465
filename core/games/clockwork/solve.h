#pragma once

#include "sim/game.h"

GArray *qd_clockwork_solve(const QdLevel *level, int32_t effort, const QdProgress *progress);
