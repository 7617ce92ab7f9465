#pragma once

#include "games/clockwork/state.h"

/// Records what went wrong in a script, unless it is known already. Play goes on.
void qd_clockwork_fault(QdClockworkState *state, QdFault fault);

/// A translated message.
char *qd_fault_describe(const QdFault *fault);
