#pragma once

#include "games/blast/state.h"

/// Works out when sudden death takes each cell, and keeps the board and players for later rounds.
void qd_blast_plan_match(QdBlastState *state, const QdLevel *level);

/// Takes all of a player's lives at once.
void qd_blast_put_out(QdBlastState *state, int32_t seat);

void qd_blast_close_in(QdBlastState *state);
void qd_blast_judge(QdBlastState *state);

/// Counts down the break between two rounds, and then sets up the next.
void qd_blast_rest(QdBlastState *state);

/// A seat and its team-mates.
uint32_t qd_blast_side(const QdBlastState *state, int32_t seat);
