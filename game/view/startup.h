#pragma once

#include <adwaita.h>

/// How the game and the editor start, run and restart. Nothing else in this folder depends on it.

/// Opens the preferences and applies their language. Call before any text is translated.
void qd_desktop_prepare(void);

/// Runs the application, with --help and --version.
int qd_desktop_run(GApplication *application, int argc, char **argv);

/// Call from the application's start-up: picks the renderer, loads the icons and the style sheet, sets up the
/// keyboard and the wheel, and adds the actions "app.about" and "app.preferences".
void qd_desktop_start(GtkApplication *application);

/// For a window that the user keeps open when a restart is closing them.
void qd_desktop_cancel_restart(void);

/// For a file that is being closed, or NULL. It does nothing unless a restart is the cause.
void qd_desktop_reopen_on_restart(GFile *file);
