#pragma once

#include "games/woods/state.h"
#include "support.h"

/// In `rows`, H, R and G are a hero, a rose and a gate on grass. `rest` is any further XML.
QdLevel *woods_level(const char *rows, const char *rest);

/// Cells of `symbols` at random, some fractional obstacles over them, and no objects.
QdLevel *random_wood(QdRandom *random, const char *symbols, int obstacles);

/// Each sixteenth's kind, painted the slow and obvious way, row by row.
uint8_t *paint_sixteenths(const QdLevel *level);

/// A cell of a level where `costs` are not 0, or (-1, -1).
QdPoint random_free_cell(const QdCosts *costs, QdRandom *random);
