#pragma once

#include "games/clockwork/state.h"

/// One tick of an actor's state machine: advances its animation, delivers its queued events, and runs its
/// timers.
void qd_actor_update(QdClockworkState *state, QdActor *actor);
