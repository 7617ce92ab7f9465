#pragma once

#include "window.h"

/// Opens files in the window, and hands them to the editor.

/// Plays a level, shows a project, installs a pack or shows a replay; or says why not.
void qd_game_window_open(QdGameWindow *self, GFile *file);

void qd_game_window_choose_file(QdGameWindow *self);
void qd_game_window_accept_drops(QdGameWindow *self);

void qd_game_window_show_project(QdGameWindow *self, GFile *file);
void qd_game_window_watch(QdGameWindow *self, GFile *file);

/// With NULL it only starts the editor.
void qd_game_window_edit(QdGameWindow *self, GFile *file);
