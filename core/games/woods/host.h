#pragma once

#include "games/woods/state.h"
#include "script/context.h"

/// What scripts can see of a game of Woods, and do to it.

extern const QdHost qd_woods_host;

enum {
    QD_WOODS_HERO_HANDLE = -1
};

static inline QdHandle qd_woods_enemy_handle(const QdEnemy *enemy)
{
    return -2 * enemy->id;
}

static inline QdHandle qd_woods_shot_handle(const QdShot *shot)
{
    return -2 * shot->id - 1;
}

/// From a walker's units to a script's, and back.
static inline QdPoint qd_woods_script_place(QdPoint at)
{
    return (QdPoint){(int32_t)((int64_t)at.x * QD_SCRIPT_CELL / QD_WOODS_CELL),
                     (int32_t)((int64_t)at.y * QD_SCRIPT_CELL / QD_WOODS_CELL)};
}

static inline QdPoint qd_woods_walker_place(QdPoint place)
{
    return (QdPoint){(int32_t)((int64_t)place.x * QD_WOODS_CELL / QD_SCRIPT_CELL),
                     (int32_t)((int64_t)place.y * QD_WOODS_CELL / QD_SCRIPT_CELL)};
}

/// Call when scripts have run, before the rules go on: it puts right what they left untidy.
void qd_woods_tidy_after_scripts(QdWoodsState *state);
