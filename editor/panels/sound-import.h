#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// Adds an Ogg or WAV file to the level as one step, or says why it cannot be played.

/// Whether a name ends like a file of sound, in a format that is read or not.
bool qd_is_sound_file_name(const char *name);

/// A file that is named like one of the game's effects replaces it, and a long one becomes the music.
void qd_sound_import(GtkWidget *parent, QdWorkbench *bench, GFile *file);

/// Asks for a file to replace the effect of that name, which must be static.
void qd_sound_import_effect(GtkWidget *parent, QdWorkbench *bench, const char *effect);
