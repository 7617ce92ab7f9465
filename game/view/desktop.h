#pragma once

#include "sprites.h"

#include <adwaita.h>

/// What the game and the editor share as desktop programs.

/// Call before the application runs.
void qd_desktop_prepare(void);

/// Runs the application, with --help and --version.
int qd_desktop_run(GApplication *application, int argc, char **argv);

/// Call from the application's start-up: picks the renderer, and loads the icons and the style sheet.
void qd_desktop_start(GtkApplication *application);

void qd_desktop_add_style(const char *resource);

/// The sprite cache of every widget in the program.
QdSprites *qd_desktop_sprites(void);

bool qd_desktop_is_dark(void);

/// Starts another of our programs, with a file or without.
bool qd_desktop_launch(const char *program, GFile *file, GError **error);

/// The levels (GFile) that come with a game, in their order.
GPtrArray *qd_desktop_shipped_levels(const char *game);

/// A file's name, safe to show.
char *qd_desktop_file_name(GFile *file);

/// Makes a context draw in device pixels, and returns the widget's area in them.
QdRect qd_desktop_use_device_pixels(GtkWidget *widget, cairo_t *cr);

/// Renames a damaged file out of the way, and says whether it could. `error` always gets the cause, and where
/// the file now is.
bool qd_desktop_set_aside(const char *path, const GError *cause, GError **error);
