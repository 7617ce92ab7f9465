#pragma once

#include "level/level.h"

/// Warns of wires that lead nowhere, or join what has no use for them, and offers to mend them.
void qd_level_check_wires(const QdLevel *level, QdProblems *problems);
