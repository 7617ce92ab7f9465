#pragma once

#include "level/level.h"

/// Warnings that a level is too slow to play. They go by counted work (see base/work.h), and never by a
/// clock.

/// Warns if ticks that cost this much would leave too little of a frame for drawing.
void qd_pace_check_tick(int64_t work, QdProblems *problems);

/// Plays up to `seconds` of a level that has no errors, with bots where the game has them, and checks its
/// ticks.
void qd_pace_rehearse(const QdLevel *level, int32_t seconds, QdProblems *problems);
