#pragma once

#include "level/sound.h"
#include "tone.h"

/// What a level sounds like: its music, and the sounds that it has in place of its game's effects.

/// Both are NULL for silence.
typedef struct {
    const QdTune *tune;   ///< With a sound, it is played only if that cannot be decoded.
    const QdSound *sound; ///< The level's.
} QdMusic;

/// The built-in tunes of every game; NULL past the last. `game`, which may be NULL, gets the tune's.
const QdTune *qd_tune_at(size_t index, const QdSchema **game);
const QdTune *qd_tune_find(const char *name);

/// What a value of `music` means for the level's settings, or for a theme. Where it is empty or names nothing
/// that can be played, the settings have the theme's music, and a theme has the game's.
QdMusic qd_level_music_of(const QdLevel *level, const QdItem *holder);
QdMusic qd_level_music(const QdLevel *level);

/// Those of the level's game; NULL past the last, or for an unknown name.
const QdSoundEffect *qd_level_effect_at(const QdLevel *level, size_t index);
const QdSoundEffect *qd_level_find_effect(const QdLevel *level, const char *name);

/// The sound to play for an effect, or NULL for its own tone.
const QdSound *qd_level_replacement(const QdLevel *level, const QdSoundEffect *effect);

/// QdSound, borrowed: those that play may need. The limits on their lengths bound the memory that they take.
GPtrArray *qd_level_heard_sounds(const QdLevel *level);

/// Warns of music and effects that are named and do not exist.
void qd_level_check_sound_names(const QdLevel *level, QdProblems *problems);
