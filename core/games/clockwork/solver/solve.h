#pragma once

#include "sim/game.h"

/// See QdGame.solve.
GArray *qd_clockwork_solve(const QdLevel *level, const QdSolveRequest *request, const QdProgress *progress);
