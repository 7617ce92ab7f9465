#pragma once

#include "base/random.h"
#include "level/level.h"

/// Art for property tests and benchmarks.

enum {
    RANDOM_SHEET_COLUMNS = 8,
    RANDOM_SHEET_TILE = 16,
};

/// Adds sheet 1: 64 tiles of which no two are alike, and none is the same turned. The odd ones have holes.
void add_random_sheet(QdLevel *level);

/// Walls and crumbling blocks in clumps, that sheet, and a first layer with rules that use every attribute.
QdLevel *random_auto_level(QdRandom *random, const char *game, QdPoint size, int32_t n_rules);
