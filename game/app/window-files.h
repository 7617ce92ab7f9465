#pragma once

#include "window-private.h"

/// The part of the window that opens what the user brings.

/// Each says why, if it cannot.
void qd_game_window_install_pack(QdGameWindow *self, GFile *file);
void qd_game_window_play_alone(QdGameWindow *self, GFile *file);
void qd_game_window_watch(QdGameWindow *self, GFile *file);
void qd_game_window_edit(QdGameWindow *self, GFile *file);
void qd_game_window_remove_pack(QdGameWindow *self);
