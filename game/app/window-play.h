#pragma once

#include "sim/replay.h"
#include "window.h"

/// Starts and stops the window's games, and keeps their results.

void qd_game_window_connect_play(QdGameWindow *self);

/// Plays a level from the current page, or says why it cannot.
void qd_game_window_play_file(QdGameWindow *self, GFile *file);

/// The same for a level on its own. Its game's page is made when the player goes back to it.
void qd_game_window_play_alone(QdGameWindow *self, GFile *file);

/// Plays a level that came as a picture or as text, from a copy that stays under Shared Levels.
void qd_game_window_play_shared(GtkWidget *window, const QdLevel *level);

/// Takes a recording of a race, and plays its level against its ghost.
void qd_game_window_race(QdGameWindow *self, QdReplay *replay);

/// Offers the level after the one in play, if the page has one.
void qd_game_window_offer_next(QdGameWindow *self);

/// These two are for the page of a game without levels.
void qd_game_window_deal(QdGameWindow *self);
void qd_game_window_resume(QdGameWindow *self);

/// Goes on from the bookmark.
void qd_game_window_continue(QdGameWindow *self);

/// Leaves the game in play, if there is one, and keeps its seats on its page.
void qd_game_window_stop(QdGameWindow *self);
