#pragma once

#include "base/random.h"
#include "games/woods/state.h"

/// What the bot would buy next, whether or not it can pay yet. Returns false when there is nothing to buy.
bool qd_woods_advise(const QdWoodsState *state, QdRandom *random, QdCommand *purchase);
