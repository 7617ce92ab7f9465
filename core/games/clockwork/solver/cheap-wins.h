#pragma once

#include "games/clockwork/state.h"

/// Ways to win that take no thought: holding one direction, and jumping to a rhythm.

typedef struct {
    QdKey direction;
    int32_t period; ///< The ticks between jumps; 0 for none.
    int32_t ticks;  ///< To the win.
} QdCheapWin;

/// It stops early once qd_work_done() passes the deadline.
bool qd_find_cheap_win(const QdClockworkState *start, int64_t deadline, QdCheapWin *win);
