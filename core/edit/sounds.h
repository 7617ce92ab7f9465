#pragma once

#include "level/sound.h"

/// Edits of a level's own sounds.

/// Adds a copy under a free name that is like its file's, unless the level has a sound with the same
/// contents. Returns the interned name of the one that it then has, or NULL when there is no room.
const char *qd_sounds_add(QdLevel *level, const QdSound *sound, GError **error);

/// Makes the sound of that name the one that is heard for an effect. NULL takes away the one that is heard
/// now.
void qd_sounds_set_effect(QdLevel *level, const char *effect, const char *name);
