#pragma once

#include "sim/inputs.h"

/// Looks for a way to win a level that has passed its check, and stores it as the level's solution. It gives
/// up at the end of its budget, which is counted in work and not by the clock. Not
/// finding a way does not mean that there is none.
bool qd_level_solve(QdLevel *level, const QdSolveRequest *request, const QdProgress *progress);

void qd_level_set_solution(QdLevel *level, uint64_t seed, const QdInputs *inputs);
