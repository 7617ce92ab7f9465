#pragma once

#include "sim/replay.h"

/// A recorded race that is played again beside a live one, by the same clock. It has its own copy of the
/// level, so it keeps to its route whatever the player does.
typedef struct QdGhost QdGhost;

/// The replay must be a recording. The ghost waits where its first input comes.
QdGhost *qd_ghost_new(const QdReplay *replay);
void qd_ghost_free(QdGhost *ghost);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdGhost, qd_ghost_free)

const QdSession *qd_ghost_session(const QdGhost *ghost);

/// Plays on until its clock shows the time of the live game, or its recording ends.
void qd_ghost_follow(QdGhost *ghost, const QdStatus *live);

/// The ticks on its clock at the end of its recording.
int32_t qd_ghost_time(const QdGhost *ghost);
