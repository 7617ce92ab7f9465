#pragma once

#include "games/woods/state.h"

/// A door is any scripted block that may be open to walkers at one time, and closed at another.

/// Whether a block that may take these forms (see script/forms.h) can be walked on, or bitten through.
static inline bool qd_woods_may_open(uint32_t forms)
{
    return (forms & (~(uint32_t)QD_WOODS_STOP_WALKERS | 1U << QD_WOODS_BRAMBLE)) != 0;
}

/// Changes a copy of a game's costs to what they are with every door open, or with every one closed. Returns
/// whether that changed any.
bool qd_woods_set_doors(const QdWoodsState *state, QdCosts *costs, bool are_open);
