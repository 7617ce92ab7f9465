#pragma once

#include "games/woods/state.h"

/// Whether a straight shot flies all of `distance`, the length of `offset`.
bool qd_woods_sees(const QdWoodsState *state, QdPoint from, QdPoint offset, int32_t distance);

typedef struct {
    QdFixed degrees;
    int32_t worth; ///< 0 when no shot would hurt anything.
} QdAim;

/// The best of the straight shots at the enemies in range, and of `fan` more all round, which find the
/// rebounds.
QdAim qd_woods_aim(const QdWoodsState *state, QdPoint from, const QdAllyStats *stats, int32_t fan);
