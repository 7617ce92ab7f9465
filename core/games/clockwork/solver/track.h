#pragma once

#include "base/random.h"
#include "games/clockwork/state.h"
#include "sim/inputs.h"

/// A run as the solver holds it: the keys (uint32_t) that are held in each tick.
typedef GArray QdTrack;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTrack, g_array_unref)

QdTrack *qd_track_new(void);
QdInputs *qd_track_inputs(const QdTrack *track);

static inline uint32_t qd_track_keys(const QdTrack *track, int64_t tick)
{
    return tick >= 0 && tick < track->len ? g_array_index(track, uint32_t, tick) : 0;
}

/// Plays one tick with these keys held.
void qd_clockwork_hold(QdClockworkState *state, uint32_t keys);

/// Some ticks with the same keys held. Searches keep a tree of them, in an array.
typedef struct {
    int32_t before; ///< An index, or -1.
    uint32_t keys;
    int32_t ticks;
} QdStride;

/// Appends the way from the root to a stride, which may be -1.
void qd_track_append_strides(QdTrack *track, const GArray *strides, int32_t last);

/// Keys that a seat might sensibly hold next, given what it holds and what is round it.
uint32_t qd_random_keys(QdRandom *random, const QdClockworkState *state, int32_t seat);
