#pragma once

#include "level/level.h"

/// The checks of a level's scripts, signals, wires and goals, which are alike in every game that has them.

/// Returns whether the scripts compile. If not, the level must not be played, even for a check.
bool qd_level_check_scripts(const QdLevel *level, QdProblems *problems);
