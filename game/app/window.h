#pragma once

#include <adwaita.h>

/// The game's window: the start page, and the play widget.
#define QD_TYPE_GAME_WINDOW (qd_game_window_get_type())
G_DECLARE_FINAL_TYPE(QdGameWindow, qd_game_window, QD, GAME_WINDOW, AdwApplicationWindow)

/// Plays a level, or says why it cannot.
void qd_game_window_play(QdGameWindow *self, GFile *file);
