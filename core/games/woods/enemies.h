#pragma once

#include "games/woods/state.h"

extern const QdEnemyStats qd_enemy_stats[QD_ENEMY_KINDS];

void qd_woods_add_enemy(QdWoodsState *state, QdEnemyKind kind, QdPoint at, int32_t wave);
void qd_woods_move_enemies(QdWoodsState *state);
void qd_woods_hurt(QdWoodsState *state, QdEnemy *enemy, int32_t damage);
void qd_woods_wear(QdWoodsState *state, QdPoint cell);
