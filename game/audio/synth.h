#pragma once

#include "base/random.h"
#include "tone.h"

#include <stdbool.h>
#include <stddef.h>

/// Makes the samples of sound effects and of music from their recipes. It knows no sound card.

enum {
    QD_SAMPLE_RATE = 44100,
    QD_VOICES = 12,
    QD_MAX_TUNE_STEPS = 256,
};

typedef struct {
    QdTone tone;
    double seconds, phase, noise;
} QdVoice;

/// A zeroed one is silent.
typedef struct {
    QdVoice effects[QD_VOICES], notes[QD_TUNE_PARTS];
    size_t next_effect;
    QdTone score[QD_TUNE_PARTS][QD_MAX_TUNE_STEPS];
    int32_t steps, samples_per_step, position;
    double effects_volume, music_volume; ///< From 0 to 1. At 0 the music waits where it is.
    QdRandom random;
} QdSynth;

void qd_synth_play(QdSynth *synth, const QdTone *tone);

/// From its beginning. False, with no music, for a tune that is wrongly written.
bool qd_synth_set_tune(QdSynth *synth, const QdTune *tune);

void qd_synth_fill(QdSynth *synth, float *samples, size_t count);
