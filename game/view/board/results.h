#pragma once

#include "renderer.h"

#include <adwaita.h>

/// What the card at the end of a game says. Every seat of the roster has a name.

char *qd_results_heading(const QdSession *session, const QdRoster *roster);

/// Fills a box with the players and their scores, or with a solo game's stars. `wins` counts, by seat, the
/// games won since they sat down.
void qd_results_show(GtkWidget *box, const QdSession *session, const QdRoster *roster, const int32_t *wins);

/// Whether the game has one seat, and so is cleared or lost with no rival.
bool qd_results_are_solo(const QdStatus *status);
