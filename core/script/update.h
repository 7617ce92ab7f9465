#pragma once

#include "script/context.h"

/// Runs the state machine of each actor that is there at the start, for one tick: its animation, its queued
/// events, its timers, and then `on after`, `on every` and `on tick`. It may move the actors.
void qd_runtime_update_actors(QdRuntime *runtime);

/// Gives an actor its queued events, with this `other`. One of the `fatal` that it does not answer removes
/// it.
void qd_actor_deliver_events(QdRuntime *runtime, QdActor *actor, QdHandle other, uint32_t fatal);
