#pragma once

#include "level/level.h"

/// A level's own sounds. One is heard as the music when the setting `music`, or the theme's, names it; and in
/// place of those of the game's effects that its `effects` names.

enum {
    QD_MAX_SOUNDS = 100,
    QD_LONGEST_SOUND_NAME = 80,
};

/// The `music` of silence.
#define QD_NO_MUSIC "none"

/// Names with spaces between them.
extern const QdProperty qd_prop_effects;

GStrv qd_sound_effects(const QdSound *sound);
bool qd_sound_has_effect(const QdSound *sound, const char *effect);

/// One line with no slash, which marks a built-in tune, and not QD_NO_MUSIC.
bool qd_sound_name_is_valid(const char *name);

/// Each is NULL when there is none. A level's own sound wins over its project's.
const QdSound *qd_level_sound(const QdLevel *level, const char *name);
const QdSound *qd_level_effect_sound(const QdLevel *level, const char *effect);
