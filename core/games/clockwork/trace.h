#pragma once

#include "games/clockwork/state.h"

/// Appends the members of the game's JSON trace.
void qd_clockwork_describe(const QdClockworkState *state, GString *json);
