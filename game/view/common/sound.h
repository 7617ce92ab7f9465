#pragma once

#include "level-sound.h"

/// Plays effects and music at the volumes of the preferences.

void qd_sound_play(const QdTone *tone);

/// The level's own sound for it, or else its tone.
void qd_sound_play_effect(const QdLevel *level, const QdSoundEffect *effect);

/// Cuts short the sounds from files, which may be long.
void qd_sound_stop_effects(void);

/// There is one music at a time. Its owner must stop it before it is freed, and is told through `lost`, which
/// may be NULL, when another takes over.
void qd_sound_play_music(QdMusic music, void *owner, void (*lost)(void *owner));

/// Nothing, unless it is that owner's. The same music then goes on from where it was.
void qd_sound_stop_music(void *owner);

/// The next music starts at its beginning.
void qd_sound_rewind_music(void);

/// Whether the preferences let the music, or else the effects, be heard.
bool qd_sound_is_on(bool for_music);
