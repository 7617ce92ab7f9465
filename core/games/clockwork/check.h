#pragma once

#include "base/problems.h"
#include "level/level.h"

void qd_clockwork_check(const QdLevel *level, QdProblems *problems);
