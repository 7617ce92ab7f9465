#pragma once

#include "games/clockwork/state.h"

/// Makes a state from a level, copies it and frees it.

/// It takes a level with no hero too, but its scripts must have compiled.
QdClockworkState *qd_clockwork_state_new(const QdLevel *level, uint64_t seed);
QdClockworkState *qd_clockwork_state_copy(const QdClockworkState *state);
void qd_clockwork_state_free(QdClockworkState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdClockworkState, qd_clockwork_state_free)
