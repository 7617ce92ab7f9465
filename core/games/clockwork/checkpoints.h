#pragma once

#include "games/clockwork/state.h"

/// Tall checkpoints. A block with the trait `tall` is touched, once, by a hero anywhere in its column: up to
/// the ceiling and down to the ground. A wall that floats free of the level's border is neither.

void qd_checkpoints_lay_out(QdRoomLayout *room, const QdRuntime *runtime);
void qd_checkpoints_pass(QdClockworkState *state, QdActor *hero);
