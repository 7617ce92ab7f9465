#pragma once

#include "clip.h"
#include "level/sound.h"

/// The decoded files of sounds, for the whole program and for any thread. It holds all that one level plays,
/// and evicts the least recently used.

enum {
    QD_CLIP_CACHE_MIB = 384
};

/// Returns a reference at once, to a clip that is filled on another thread. The sound must be playable.
QdClip *qd_clip_of(const QdSound *sound);

/// Starts on all that the level may play.
void qd_level_preload_clips(const QdLevel *level);

/// Why a sound cannot be played, or NULL. It blocks until decoding has begun well or failed, but no later
/// than `deadline` on the monotonic clock.
char *qd_sound_try(const QdSound *sound, bool is_effect, int64_t deadline);

/// Warns of the sounds in play whose headers are good and whose contents are not. It blocks for a short
/// while.
void qd_level_check_clips(const QdLevel *level, QdProblems *problems);
