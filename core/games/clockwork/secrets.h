#pragma once

#include "games/clockwork/state.h"

/// Secret walls look like floor, and so does any closed space behind one, until a hero enters. It changes
/// only what is seen.

void qd_secrets_lay_out(QdRoomLayout *room, const QdRuntime *runtime);

/// Returns whether the hero has just found one.
bool qd_secrets_enter(QdClockworkState *state, const QdActor *hero);

bool qd_cell_is_hidden(const QdClockworkState *state, QdPoint cell);
