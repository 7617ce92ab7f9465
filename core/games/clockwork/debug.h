#pragma once

#include "games/clockwork/context.h"
#include "sim/machine.h"

/// What a designer's tools are told about scripts at work.

/// An object's id is its handle. A block's is its cell's, below 0, since it has an actor only now and then.
int64_t qd_actor_thing(const QdClockworkState *state, const QdActor *actor);
int64_t qd_cell_thing(const QdClockworkState *state, QdPoint cell);

/// A copy of the thing's actor. For a block at rest it is made up.
QdActor qd_thing_actor(const QdClockworkState *state, int64_t id);

/// Such as "beetle 3".
char *qd_actor_name(const QdActor *actor);

/// A variable's value as a number, or as the actor that it refers to.
char *qd_clockwork_value_text(const QdClockworkState *state, int32_t value);

/// Call after an instruction has put `value` on the stack. It notes each name that a guard reads.
void qd_note_reading(const QdClockworkState *state, GString *readings, const QdInstruction *at,
                     int32_t value);

/// `readings` is NULL for a transition that is taken.
void qd_note_transition(const QdActorContext *context, const QdTransition *transition,
                        const GString *readings);

static inline bool qd_is_watched(const QdActorContext *context)
{
    return context->state->journal != NULL &&
           context->state->journal->thing == qd_actor_thing(context->state, context->self);
}
