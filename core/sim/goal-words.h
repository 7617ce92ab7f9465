#pragma once

#include "script/goals.h"
#include "sim/session.h"

/// What players are told of a level's goals. Every text is translated, and is plain text.

/// A row of the goals' table: its own text, or else the usual words. It may name controls.
char *qd_goal_words(const QdLevel *level, const QdItem *row);

/// Such as "2/5", or the time that is left. Empty for a goal with nothing to count.
char *qd_goal_count_text(QdGoalProgress progress);

/// Whether each side has its own count.
bool qd_goal_is_by_side(QdGoalKind kind);

/// Why a game that is over has no winner, when that is time or a script's `lose`; otherwise NULL. What a
/// script says in the same tick as `lose` is taken for the reason.
char *qd_loss_words(const QdSession *session);
