#pragma once

#include <adwaita.h>

/// The game's window: the launcher, its pages, the play widget and replays.
#define QD_TYPE_GAME_WINDOW (qd_game_window_get_type())
G_DECLARE_FINAL_TYPE(QdGameWindow, qd_game_window, QD, GAME_WINDOW, AdwApplicationWindow)
