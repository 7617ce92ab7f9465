#pragma once

#include "window.h"

/// The part of the window that opens what the user brings.

/// Plays a level, installs a pack or shows a replay; or says why it cannot.
void qd_game_window_open(QdGameWindow *self, GFile *file);

void qd_game_window_watch(QdGameWindow *self, GFile *file);
void qd_game_window_edit(QdGameWindow *self, GFile *file);
void qd_game_window_remove_pack(QdGameWindow *self);
