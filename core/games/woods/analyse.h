#pragma once

#include "games/woods/woods.h"

void qd_woods_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);
