#pragma once

#include "sim/session.h"

/// Whose a level's goals are: a side is a team, or a player with none.

uint32_t qd_session_side(const QdSession *session, int32_t seat);

/// A bit for each goal that the side of one of some seats has met, or with no seats that any side has. A time
/// to beat is left out, since it is met from the start.
uint32_t qd_session_goals_met(const QdSession *session, uint32_t seats);
