#pragma once

#include "level/level.h"

/// Whether a level may be given goals, or has some all the same.
bool qd_level_offers_goals(const QdLevel *level);

/// How much there is to collect; 0 if that cannot be told.
int32_t qd_level_count_collectable(const QdLevel *level);

/// Warns of goals that the level's numbers rule out. `in_play` has the QdDefinition of all that it holds, can
/// spawn or can become.
void qd_level_check_goal_counts(const QdLevel *level, const GPtrArray *in_play, QdProblems *problems);
