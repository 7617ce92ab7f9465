#pragma once

#include "games/clockwork/context.h"

/// What the vocabulary's actions do. `send` runs more of a script, so the interpreter does that one itself.

/// Returns a fault, or QD_NO_FAULT.
QdFaultKind qd_actor_perform(const QdActorContext *context, const QdInstruction *action, QdActor *target,
                             int32_t option);

/// Moves it at once, unless a wall is there.
void qd_actor_put(QdClockworkState *state, QdActor *actor, QdPoint feet);
