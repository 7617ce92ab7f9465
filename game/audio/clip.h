#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/// A decoded sound: stereo frames at QD_SAMPLE_RATE. One thread fills it while others play what is ready.

typedef struct {
    int16_t left, right;
} QdAudioFrame;

typedef enum {
    QD_CLIP_DECODING,
    QD_CLIP_COMPLETE,
    QD_CLIP_DAMAGED,
    QD_CLIP_TOO_COSTLY,
    QD_CLIP_NOT_TRIED, ///< No fault of the file's: there was no process or no memory for it.
} QdClipState;

typedef struct {
    int32_t capacity;     ///< What the file's header promised.
    QdAudioFrame *frames; ///< To be read only below `ready`.
    _Atomic int32_t ready;
    _Atomic QdClipState state;
} QdClip;

QdClip *qd_clip_new(int32_t capacity);
QdClip *qd_clip_ref(QdClip *clip);

/// Takes NULL too.
void qd_clip_unref(QdClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdClip, qd_clip_unref)

static inline bool qd_clip_has_failed(const QdClip *clip)
{
    return clip->state > QD_CLIP_COMPLETE;
}
