#pragma once

#include "clip.h"
#include "tone.h"

#include <glib.h>

/// Plays the mixer through SDL. With no sound card, or when it is lost, it stays silent and keeps
/// looking for one, from the default main context.
typedef struct QdSpeaker QdSpeaker;

/// Both volumes start at 0.
QdSpeaker *qd_speaker_new(void);
void qd_speaker_free(QdSpeaker *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSpeaker, qd_speaker_free)

/// From 0 to 1.
void qd_speaker_set_volumes(QdSpeaker *self, double effects, double music);

void qd_speaker_play(QdSpeaker *self, const QdTone *tone);
void qd_speaker_play_clip(QdSpeaker *self, QdClip *clip);
void qd_speaker_stop_clips(QdSpeaker *self);

/// See qd_mixer_set_music().
void qd_speaker_play_music(QdSpeaker *self, const QdTune *tune, QdClip *clip);
void qd_speaker_pause_music(QdSpeaker *self);
