#pragma once

#include "games/clockwork/state.h"

/// Plays one tick. `held` and `pressed` have a bit for each QdKey.
void qd_clockwork_step(QdClockworkState *state, uint32_t held, uint32_t pressed);

/// Resets what lasts only for a tick, and indexes the actors. No script may run before this.
void qd_clockwork_prepare(QdClockworkState *state);
