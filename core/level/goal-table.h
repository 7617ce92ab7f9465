#pragma once

#include "level/level.h"

/// What a level asks of a player, beyond its game's usual end. See script/goals.h for how they are judged.

typedef enum {
    QD_GOAL_COLLECT,
    QD_GOAL_DEFEAT,
    QD_GOAL_SURVIVE,
    QD_GOAL_REACH,
    QD_GOAL_TIME,
    QD_GOAL_SIGNAL,
} QdGoalKind;

enum {
    QD_MAX_GOALS = 8
};

extern const QdTableType qd_goal_table;
extern const QdProperty qd_goal_kind, qd_goal_amount, qd_goal_name, qd_goal_text;

/// A setting.
extern const QdProperty qd_prop_goals_win;

/// The kind of the goals' rows, which are the first table of every game that has them.
#define QD_GOAL_ROWS QD_ROWS

/// False in a game without the table.
bool qd_level_has_goals(const QdLevel *level);
