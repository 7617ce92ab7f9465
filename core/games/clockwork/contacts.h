#pragma once

#include "games/clockwork/state.h"

/// Sets off `on hit` in the blocks that a living actor with a cast touches.
void qd_clockwork_touch_blocks(QdClockworkState *state, QdActor *actor);

/// Sets off `on found` and `on hit` wherever its active areas meet other actors' passive ones.
void qd_clockwork_find_contacts(QdClockworkState *state, QdActor *actor);

/// Gives `on leave` and `on step`. It may move the actors.
void qd_clockwork_tread(QdClockworkState *state);

/// Touches one block from wherever the actor is. False when the block is at rest and takes no notice.
bool qd_clockwork_touch_cell(QdClockworkState *state, QdActor *actor, QdPoint cell);
