#pragma once

#include "script/context.h"

/// What the fields of script/common-words.h stand for. Any others are left to the host.

/// `self` is who reads. `who` is an actor that is there, or one of the host's own, which may be gone.
int32_t qd_read_field(const QdRuntime *runtime, const QdActor *self, QdHandle who, int32_t field);

/// The field must be a writable one.
void qd_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value);
