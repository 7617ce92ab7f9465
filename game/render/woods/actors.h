#pragma once

#include "scene.h"
#include "scenery.h"

void qd_woods_draw_actors(const QdWoodsScene *scene, const QdScenery *scenery, const QdFrame *frame);
const char *qd_enemy_sprite(QdEnemyKind kind, QdDirection facing, int32_t frame);
const char *qd_ally_sprite(QdAllyKind kind, int32_t rank, bool acts);
