#pragma once

#include "games/clockwork/state.h"

/// Runs its controllers and moves it.
void qd_actor_move(QdClockworkState *state, QdActor *actor);
