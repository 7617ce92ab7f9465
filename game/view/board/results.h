#pragma once

#include "sim/roster.h"
#include "sim/session.h"

/// What the card at the end of a game says. Every seat of the roster has a name.

char *qd_results_heading(const QdSession *session, const QdRoster *roster);

/// Whether the game has one seat or one team, and so is cleared or lost with no rival.
bool qd_results_are_solo(const QdStatus *status);
