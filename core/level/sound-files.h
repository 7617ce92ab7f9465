#pragma once

#include "level/sound.h"

/// Judges the files of a level's sounds by their headers. Nothing here decodes one.

#define QD_SOUND_SUFFIXES "ogg oga opus wav"

enum {
    QD_MAX_SOUND_MINUTES = 10,
    QD_MAX_EFFECT_SECONDS = 30,
    QD_MIN_SOUND_RATE = 4000,
    QD_MAX_SOUND_RATE = 192000,
};

typedef enum {
    QD_SOUND_PLAYABLE,
    QD_SOUND_MISSING,
    QD_SOUND_UNKNOWN,     ///< Neither Ogg nor WAV, nor any format that is known by its start.
    QD_SOUND_FOREIGN,     ///< In a known format that is not read, such as MP3.
    QD_SOUND_OTHER_CODEC, ///< Ogg or WAV outside, and something that is not read inside.
    QD_SOUND_CHAINED,     ///< Several Ogg files, end to end.
    QD_SOUND_DAMAGED,
    QD_SOUND_EMPTY,
    QD_SOUND_UNUSUAL, ///< In its rate or its channels.
    QD_SOUND_TOO_LONG,
} QdSoundVerdict;

typedef struct {
    QdSoundVerdict verdict;
    const char *format; ///< The name of a foreign one.
    int64_t rate, channels, frames;
} QdSoundHeader;

/// It reads only the headers of the file, which may be NULL.
QdSoundHeader qd_sound_file_examine(GBytes *file);
const QdSoundHeader *qd_sound_header(const QdSound *sound);

/// Of a playable one.
static inline double qd_sound_seconds(const QdSoundHeader *header)
{
    return (double)header->frames / (double)header->rate;
}

/// The sound may be NULL.
bool qd_sound_is_playable(const QdSound *sound);
bool qd_sound_suits_effects(const QdSound *sound);

/// Why a sound with that header cannot be played, or cannot be an effect; NULL when it can.
char *qd_sound_explain(const QdSound *sound, const QdSoundHeader *header, bool is_effect);

/// Warns of each sound that cannot be played.
void qd_level_check_sound_files(const QdLevel *level, QdProblems *problems);
