#pragma once

#include "games/clockwork/state.h"

/// What Clockwork's own actions do. See QdHost.
QdFaultKind qd_clockwork_perform(const QdActorContext *context, const QdDeed *deed);

/// Sets off the explosions that are due. It may move the actors.
void qd_clockwork_explode(QdClockworkState *state);

/// Raises a sound or an effect where an actor is.
void qd_clockwork_cue(QdClockworkState *state, const QdActor *actor, QdCue kind);
