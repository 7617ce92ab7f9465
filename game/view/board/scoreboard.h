#pragma once

#include "board.h"

/// The bar over the board: each seat's figures, and the time left.
#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, AdwBin)

void qd_scoreboard_set_up(QdScoreboard *self, QdBoard *board, const QdRoster *roster);
void qd_scoreboard_update(QdScoreboard *self, QdBoard *board);
