#pragma once

#include "games/clockwork/state.h"

/// What Clockwork's own fields and senses stand for. See QdHost.

int32_t qd_clockwork_read_field(const QdRuntime *runtime, QdHandle who, int32_t field);
void qd_clockwork_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value);
int32_t qd_clockwork_read_sense(const QdActorContext *context, const QdInstruction *instruction,
                                QdFaultKind *fault);

/// With several heroes, `hearts` are those of the one who is meant, and a hero starts again at a partner.
int32_t qd_clockwork_read_shared(const QdActorContext *context, int32_t index);
void qd_clockwork_write_shared(const QdActorContext *context, int32_t index, int32_t value);
