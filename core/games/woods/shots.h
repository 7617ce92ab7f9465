#pragma once

#include "games/woods/state.h"

/// `range` is 0 for a shot that only walls and creatures stop.
void qd_woods_shoot(QdWoodsState *state, QdPoint from, QdFixed degrees, const QdAllyStats *stats);
void qd_woods_move_shots(QdWoodsState *state);

/// What a shot does to an enemy after some bounces.
int32_t qd_woods_damage(QdEnemyKind kind, int32_t damage, int32_t bounces);
