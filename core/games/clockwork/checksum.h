#pragma once

#include "games/clockwork/state.h"

/// What replays store. It leaves out much of the state, and must never change.
uint64_t qd_clockwork_hash(const QdClockworkState *state);

/// Covers all that lasts from one tick to the next.
uint64_t qd_clockwork_checksum(const QdClockworkState *state);
