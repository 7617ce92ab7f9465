#pragma once

#include "games/woods/state.h"

/// Adds the waves that a level with no table plays.
void qd_woods_add_default_waves(QdLevel *level);

void qd_woods_read_waves(QdWoodsState *state, const QdLevel *level);
void qd_woods_call_wave(QdWoodsState *state);
void qd_woods_send_waves(QdWoodsState *state);
bool qd_woods_has_sent_all(const QdWoodsState *state);

/// What calling the next wave now would pay.
int32_t qd_woods_early_reward(const QdWoodsState *state);
