#pragma once

#include "sprites.h"

#include <adwaita.h>

/// What the game and the editor share as desktop programs.

/// Call before the application runs.
void qd_desktop_prepare(void);

/// Runs the application, with --help and --version.
int qd_desktop_run(GApplication *application, int argc, char **argv);

/// Call from the application's start-up: picks the renderer, loads the icons and the style sheet, and sets up
/// the keyboard and the wheel.
void qd_desktop_start(GtkApplication *application);

/// The display keeps it. With NULL it is empty, to be loaded later.
GtkCssProvider *qd_desktop_add_style(const char *resource);

/// Closes the windows, and starts the program afresh once they have gone. A window that the user keeps open
/// cancels that.
void qd_desktop_restart(void);
void qd_desktop_cancel_restart(void);

/// For a file that is being closed, or NULL. It does nothing unless a restart is the cause.
void qd_desktop_reopen_on_restart(GFile *file);

/// Language, style, sound and controls.
GSettings *qd_preferences(void);

/// The application's one object of a type, made when it is first wanted.
void *qd_desktop_singleton(GType type);

/// The sprite cache of every widget in the program.
QdSprites *qd_desktop_sprites(void);

bool qd_desktop_is_dark(void);

/// Starts another of our programs, with a file or without.
bool qd_desktop_launch(const char *program, GFile *file, GError **error);

/// A file's name, safe to show.
char *qd_desktop_file_name(GFile *file);

/// The level's title, or else the name of its file. The level may be NULL.
char *qd_desktop_level_title(const QdLevel *level, GFile *file);

/// Makes a context draw in device pixels, and returns the widget's area in them.
QdRect qd_desktop_use_device_pixels(GtkWidget *widget, cairo_t *cr);
