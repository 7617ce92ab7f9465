#pragma once

#include "games/woods/state.h"

/// One tick. This has the order of the rules.
void qd_woods_step(QdWoodsState *state, const QdCommands *commands);
