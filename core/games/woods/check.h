#pragma once

#include "games/woods/woods.h"

void qd_woods_check(const QdLevel *level, QdProblems *problems);
