#pragma once

#include <stddef.h>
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

/// One of a game's sounds. A level's own sound takes its place by its name.
typedef struct {
    const char *name;  ///< NULL for an event that is silent.
    const char *label; ///< In the context "sound".
    QdTone tone;
} QdSoundEffect;

/// A loop of music: a melody, a second part and a bass, all of one length. Each has a word for every step: a
/// note such as `F#4`, `-` to hold it, `.` for a rest, or `x` for a tick of noise. `|` only marks the bars.
typedef struct {
    const char *name;  ///< The game's, a slash, and its own.
    const char *title; ///< In the context "tune".
    int32_t steps_per_minute;
    const char *parts[QD_TUNE_PARTS];
} QdTune;

typedef struct {
    const QdSoundEffect *effects; ///< One for each sound that an event may have.
    size_t n_effects;
    const QdTune *tunes; ///< The first is the game's default.
    size_t n_tunes;
} QdSoundtrack;
