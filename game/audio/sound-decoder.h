#pragma once

#include "base/child.h"
#include "clip.h"

/// Decodes Ogg and WAV files in a child process (base/child.h), which sends each second as soon as it has it.

enum {
    QD_MAX_SOUND_DECODE_SECONDS = 1, ///< Of processor time, on top of a tenth of the sound's length.
    QD_MAX_SOUND_DECODE_MIB = 64,
};

/// A program that plays sounds calls this first in main(). In the child it never returns.
void qd_sound_decoder_init(void);

/// A child for these, which is not started yet.
QdChild qd_sound_decoder_new(void);

/// Blocks while it fills a new clip, and ends by setting its state.
void qd_sound_decode(QdChild *child, GBytes *file, QdClip *clip);
