#pragma once

#include "board.h"

/// A level's goals, each with its count and a tick once it is met. Where sides count for themselves, it has
/// those of each side. It is hidden in a level with none.
#define QD_TYPE_GOAL_BAR (qd_goal_bar_get_type())
G_DECLARE_FINAL_TYPE(QdGoalBar, qd_goal_bar, QD, GOAL_BAR, GtkWidget)

/// For the board's new session. Every seat of the roster has a name.
void qd_goal_bar_set_up(QdGoalBar *self, QdBoard *board, const QdRoster *roster);
void qd_goal_bar_update(QdGoalBar *self, QdBoard *board);
