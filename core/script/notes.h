#pragma once

#include "script/context.h"
#include "script/machine.h"

/// What a designer's tools are told about scripts at work.

/// A copy of the thing's actor. For a block at rest it is made up. It has no definition when the id is not
/// that of a scripted thing, or the runtime is NULL.
QdActor qd_thing_actor(const QdRuntime *runtime, int64_t id);

/// The id of the first thing of a type, or 0.
int64_t qd_runtime_find_thing(const QdRuntime *runtime, const QdDefinition *wanted);

/// Such as "beetle 3".
char *qd_actor_name(const QdActor *actor);

/// A variable's value as a number, or as the actor that it refers to.
char *qd_runtime_value_text(const QdRuntime *runtime, int32_t value);

/// Call after an instruction has put `value` on the stack. It notes each name that a guard reads.
void qd_note_reading(const QdRuntime *runtime, GString *readings, const QdInstruction *at, int32_t value);

/// `readings` is NULL for a transition that is taken.
void qd_note_transition(const QdActorContext *context, const QdTransition *transition,
                        const GString *readings);

static inline bool qd_is_watched(const QdActorContext *context)
{
    return context->runtime->journal != NULL &&
           context->runtime->journal->thing == qd_actor_thing(context->runtime, context->self);
}
