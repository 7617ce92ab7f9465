#pragma once

#include "games/clockwork/state.h"

/// A boss is an object of the cast `boss` with the variables `health` and `full-health`.

typedef struct {
    int32_t left, full;
} QdBossHealth;

/// False for any other actor.
bool qd_boss_health(const QdRoomLayout *room, const QdActor *actor, QdBossHealth *health);
