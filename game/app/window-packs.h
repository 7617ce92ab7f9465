#pragma once

#include "window.h"

/// Installs a pack in the background and shows it. It asks first if another version is installed.
void qd_game_window_install(QdGameWindow *self, GFile *file);

/// Asks, and removes the pack whose page is shown.
void qd_game_window_remove_pack(QdGameWindow *self);
