#pragma once

#include "games/woods/state.h"

/// Appends the trace keys to an open JSON object.
void qd_woods_describe(const QdWoodsState *state, GString *json);
