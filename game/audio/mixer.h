#pragma once

#include "clip.h"
#include "synth.h"

/// Mixes the synthesiser and decoded clips into stereo. It knows no sound card. Filling allocates and frees
/// nothing, so it suits the audio thread.

typedef struct {
    QdClip *clip; ///< A reference, or NULL.
    int32_t position;
} QdClipVoice;

/// A zeroed one is silent.
typedef struct {
    QdSynth synth;
    QdClipVoice effects[QD_VOICES], music;
    size_t next_effect;
    const QdTune *tune;
    double effects_volume, music_volume; ///< From 0 to 1. At 0 the music waits where it is.
} QdMixer;

void qd_mixer_clear(QdMixer *mixer);

void qd_mixer_play_clip(QdMixer *mixer, QdClip *clip);
void qd_mixer_stop_clips(QdMixer *mixer);

/// The clip loops, and the tune plays if there is none or it fails. Either may be NULL. Music that is set
/// again goes on from where it was.
void qd_mixer_set_music(QdMixer *mixer, const QdTune *tune, QdClip *clip);

/// `samples` gets `count` pairs of left and right.
void qd_mixer_fill(QdMixer *mixer, float *samples, size_t count);
