#pragma once

#include "script/context.h"

/// Runs some bytecode. Gives the value of an expression; 0 for actions, and after a fault.
int32_t qd_actor_run_code(const QdActorContext *context, QdCode code);

/// Takes the first transition for a trigger whose guard holds, and says whether there was one.
bool qd_actor_trigger(const QdActorContext *context, int32_t trigger, QdName name);

/// Runs `on enter` for the state that it is in.
void qd_actor_begin(QdRuntime *runtime, QdActor *actor);

/// Shows the first of its state's animations whose condition holds.
void qd_actor_choose_pose(QdRuntime *runtime, QdActor *actor);

/// Works out a controller's parameters.
void qd_actor_read_controller(QdRuntime *runtime, QdActor *actor, const QdController *controller,
                              int32_t values[QD_MAX_CONTROLLER_PARAMETERS]);
