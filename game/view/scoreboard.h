#pragma once

#include "seating.h"
#include "sim/session.h"

/// The bar above a game: each seat's figures, and the time.
#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, AdwBin)

void qd_scoreboard_set_up(QdScoreboard *self, const QdSession *session);
void qd_scoreboard_update(QdScoreboard *self, const QdSession *session);
