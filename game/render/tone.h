#pragma once

#include <stdint.h>

/// How a game sounds, as recipes for the synthesiser.

enum {
    QD_TUNE_PARTS = 3
};

/// The recipe of a sound effect: a note that glides between two pitches and dies away, mixed with noise.
typedef struct {
    double from_hertz, to_hertz, seconds;
    double noise, loudness; ///< From 0 to 1.
    int32_t steps;          ///< Above 1, the glide is this many separate notes.
} QdTone;

/// A loop of music: a melody, a second part and a bass, all of one length. Each has a word for every step: a
/// note such as `F#4`, `-` to hold it, `.` for a rest, or `x` for a tick of noise. `|` only marks the bars.
typedef struct {
    int32_t steps_per_minute;
    const char *parts[QD_TUNE_PARTS];
} QdTune;
