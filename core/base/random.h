#pragma once

#include "base/hash.h"

#include <stdbool.h>

/// A SplitMix64 generator. It is a plain value, so copying a game's state copies its luck too.
typedef struct {
    uint64_t state;
} QdRandom;

/// Users of one seed take different streams, so that a bot's draws never change the game's.
typedef enum {
    QD_STREAM_RULES,
    QD_STREAM_GENERATOR,
    QD_STREAM_COSMETICS,
    QD_STREAM_FIRST_BOT,
} QdStream;

static inline QdRandom qd_random_new(uint64_t seed, uint32_t stream)
{
    return (QdRandom){qd_hash_add(qd_hash_mix(seed), stream)};
}

static inline uint64_t qd_random_next(QdRandom *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return qd_hash_mix(random->state);
}

/// From 0 to `bound` - 1.
static inline int32_t qd_random_below(QdRandom *random, int32_t bound)
{
    return (int32_t)(((qd_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

static inline bool qd_random_chance(QdRandom *random, int32_t percent)
{
    return qd_random_below(random, 100) < percent;
}
