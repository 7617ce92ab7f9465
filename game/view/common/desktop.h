#pragma once

#include "cairo/backend.h"

#include <adwaita.h>

/// What the game and the editor share as desktop programs.

/// Takes both. The environment is the one that the program began with.
void qd_desktop_init(GSettings *preferences, char **environment);
char **qd_desktop_copy_environment(void);

/// The display keeps it. With NULL it is empty, to be loaded later.
GtkCssProvider *qd_desktop_add_style(const char *resource);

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
