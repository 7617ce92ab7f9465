#pragma once

#include "level/goal-table.h"

/// Adding goals, and choosing what they are about.

bool qd_goal_kind_has_amount(QdGoalKind kind);

/// Among rivals, a first goal of collecting or reaching is set to win alone. Fails when the level has as many
/// as it may.
bool qd_goals_add(QdLevel *level, QdGoalKind kind, GError **error);

/// Gives it that kind's usual amount or first signal, and drops what the kind does not use.
void qd_goal_set_kind(QdLevel *level, size_t index, QdGoalKind kind);

/// A signal to hear or a place to reach.
typedef struct {
    char *label, *name;
    uint32_t area; ///< The key of a goal area, which may have no id yet; or 0.
} QdGoalTarget;

/// QdGoalTarget, for a goal of either kind. `chosen` gets the index of its own, which is always listed.
GArray *qd_goal_list_targets(const QdLevel *level, const QdItem *goal, guint *chosen);
void qd_goal_set_target(QdLevel *level, size_t index, const QdGoalTarget *target);

/// Whether the level has any signal, or any goal area, for a goal of this kind.
bool qd_level_has_goal_targets(const QdLevel *level, QdGoalKind kind);
