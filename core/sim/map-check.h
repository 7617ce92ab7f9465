#pragma once

#include "level/map.h"

/// Warns of exits that lead nowhere, and of levels and an ending that no player could reach.
void qd_map_check(const QdMap *map, QdProblems *problems);
