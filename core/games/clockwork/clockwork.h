#pragma once

#include "games/clockwork/vocabulary.h"
#include "sim/game.h"

extern const QdGame qd_clockwork;
extern const QdDebugInterface qd_clockwork_debug_interface;
extern const QdSchema qd_clockwork_schema;
extern const QdGenerator qd_clockwork_generators[];

void qd_clockwork_check(const QdLevel *level, QdProblems *problems);
void qd_clockwork_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);
GArray *qd_clockwork_solve(const QdLevel *level, int32_t effort, const QdProgress *progress);

/// Presses and releases that turn the `held` keys into the `wanted` ones. Both have a bit for each QdKey.
void qd_clockwork_press(uint32_t held, uint32_t wanted, QdCommands *commands);
