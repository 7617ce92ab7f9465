#pragma once

#include "sim/replay.h"

/// The replay of each level's best time, for its ghost. `key` is that of the level's record.

void qd_best_run_keep(const char *key, const QdSession *session);

/// NULL when there is none, or it cannot be read.
QdReplay *qd_best_run_load(const char *key);
