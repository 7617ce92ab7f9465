#pragma once

#include "games/clockwork/context.h"

/// What the vocabulary's fields and senses stand for.

int32_t qd_actor_read_field(const QdClockworkState *state, const QdActor *actor, QdActorField field);

/// The field must be a writable one.
void qd_actor_write_field(QdClockworkState *state, QdActor *actor, QdActorField field, int32_t value);

/// For QD_OP_SENSE and QD_OP_SENSE_HAS. It sets `fault` when there is nothing to read.
int32_t qd_actor_read_sense(const QdActorContext *context, const QdInstruction *instruction,
                            QdFaultKind *fault);
