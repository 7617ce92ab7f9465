#pragma once

#include "level/level.h"
#include "window-private.h"

/// The part of the window that starts games and keeps what comes of them.

/// Leaves the game in play, if there is one, and keeps its seats on its page.
void qd_game_window_stop(QdGameWindow *self);

/// Plays a level from the current page, or says why it cannot.
void qd_game_window_play(QdGameWindow *self, GFile *file);
void qd_game_window_deal(QdGameWindow *self);
void qd_game_window_resume(QdGameWindow *self);
void qd_game_window_continue(QdGameWindow *self);
void qd_game_window_connect_play(QdGameWindow *self);

/// Starts a level that has passed its check.
void qd_game_window_start(QdGameWindow *self, GFile *file, const QdLevel *level);
QdLevel *qd_game_window_load_level(QdGameWindow *self, GFile *file);
