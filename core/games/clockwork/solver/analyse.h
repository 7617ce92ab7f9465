#pragma once

#include "sim/game.h"

void qd_clockwork_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);
