#pragma once

#include "games/woods/state.h"

/// Walks the hero for a tick, in the directions that are held.
void qd_woods_move_hero(QdWoodsState *state);
void qd_woods_daze_hero(QdWoodsState *state);
