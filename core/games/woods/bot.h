#pragma once

#include "games/woods/state.h"

/// Presses and releases, so that the hero holds just the `wanted` directions.
void qd_woods_hold(const QdWoodsState *state, uint32_t wanted, QdCommands *commands);
