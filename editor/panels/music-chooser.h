#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A drop-down of the built-in tunes and the level's sounds, with a button that plays the one in effect.
/// "chosen" has the new value of `music`, which is empty for the default. The chooser changes no level
/// itself.
#define QD_TYPE_MUSIC_CHOOSER (qd_music_chooser_get_type())
G_DECLARE_FINAL_TYPE(QdMusicChooser, qd_music_chooser, QD, MUSIC_CHOOSER, GtkBox)

/// `holder` is the level's settings, or a theme.
void qd_music_chooser_show(QdMusicChooser *self, const QdLevel *level, const QdItem *holder);

/// For a button that listens: says so, and returns false, when the preferences would keep it silent.
bool qd_listening_check(GtkWidget *parent, bool is_music);
