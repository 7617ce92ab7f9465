#include "clip.h"

QdClip *qd_clip_new(int32_t capacity)
{
    QdClip *clip = g_atomic_rc_box_new0(QdClip);
    clip->capacity = capacity;
    return clip;
}

QdClip *qd_clip_ref(QdClip *clip)
{
    return g_atomic_rc_box_acquire(clip);
}

static void clear(void *clip)
{
    g_free(((QdClip *)clip)->frames);
}

void qd_clip_unref(QdClip *clip)
{
    if (clip != NULL)
        g_atomic_rc_box_release_full(clip, clear);
}
