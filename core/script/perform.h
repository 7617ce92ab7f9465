#pragma once

#include "script/context.h"

/// What the actions of script/common-words.h do. Those that need the game are left to the host.

/// `name` is the instruction's. Returns a fault, or QD_NO_FAULT.
QdFaultKind qd_perform(const QdActorContext *context, const QdDeed *deed, QdName name);

/// An object or a block.
void qd_actor_remove(QdRuntime *runtime, QdActor *actor);

enum {
    QD_MAX_BLAST_RANGE = 9,
    /// Any more wait for a later tick.
    QD_MAX_BLASTS_A_TICK = 64,
};

typedef struct {
    QdPoint at;
    int32_t range;  ///< In cells.
    int64_t source; ///< The thing that exploded.
} QdBlast;

/// Takes the explosions that are due, the oldest first. The host sets them off. Returns how many.
size_t qd_runtime_take_blasts(QdRuntime *runtime, QdBlast blasts[QD_MAX_BLASTS_A_TICK]);

/// For a game whose blasts are round: `harm` gets each object with a cast that is in range, and everything in
/// range has its `on blast`. It may move the actors.
void qd_runtime_spread_blasts(QdRuntime *runtime, const QdBlast *blasts, size_t count,
                              void (*harm)(QdRuntime *runtime, QdActor *actor));

/// Whether a speech is still to be shown: for as long as it takes to read, and while someone is on the
/// speaker.
bool qd_speech_is_shown(const QdRuntime *runtime, const QdSpeech *speech);
