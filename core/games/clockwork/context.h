#pragma once

#include "games/clockwork/state.h"

/// One meeting of an active area with a passive one. Distances go from the active centre to the passive one,
/// and an overlap is how far the passive side would have to move to be clear.
typedef struct {
    const QdActor *active;
    uint64_t flags;
    QdPoint distance, overlap;
} QdContact;

/// What a piece of script runs with.
typedef struct {
    QdClockworkState *state;
    QdActor *self;
    QdHandle other;
    const QdContact *contact;
    GString *readings; ///< When not NULL, it gets the names and values that are read.
} QdActorContext;
