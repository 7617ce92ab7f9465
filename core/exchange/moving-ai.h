#pragma once

#include "level/level.h"

/// The grid maps of the Moving AI pathfinding benchmarks.

/// Whether a text begins like such a map.
bool qd_moving_ai_is_map(const char *text);

/// A level with the map's terrain and the game and settings of `model`. Swamp becomes `mud` and water
/// `water`, in a game that has them. NULL on an error.
QdLevel *qd_moving_ai_parse(const QdLevel *model, const char *text, QdProblems *problems);
