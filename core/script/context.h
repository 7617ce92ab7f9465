#pragma once

#include "script/actor.h"

/// What a piece of script runs with, and what it asks of the game.

/// One meeting of an active area with a passive one. Distances go from the active centre to the passive one,
/// and an overlap is how far the passive side would have to move to be clear.
typedef struct {
    const QdActor *active;
    uint64_t flags;
    QdPoint distance, overlap;
} QdContact;

typedef struct {
    QdRuntime *runtime;
    QdActor *self;
    QdHandle other;
    const QdContact *contact;
    GString *readings; ///< When not NULL, it gets the names and values that are read.
} QdActorContext;

/// An actor, or one of the host's own.
typedef struct {
    QdRect box;
    uint64_t casts;
    int32_t seat; ///< Of a player; else 0.
} QdBeing;

/// One action, with its operands.
typedef struct {
    int32_t action, option;
    QdHandle target;
    int32_t amount; ///< Or QD_NO_AMOUNT.
} QdDeed;

/// The deed's amount as a whole number from 0 to `max`.
static inline int32_t qd_deed_count(const QdDeed *deed, int32_t fallback, int32_t max)
{
    return deed->amount == QD_NO_AMOUNT ? fallback : CLAMP(deed->amount / QD_PIXELS(1), 0, max);
}

struct QdHost {
    /// These are for the vocabulary's rows that the runtime does not know. `who` may be one of the host's
    /// own.
    int32_t (*read_field)(const QdRuntime *runtime, QdHandle who, int32_t field);
    void (*write_field)(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value);
    int32_t (*read_sense)(const QdActorContext *context, const QdInstruction *instruction,
                          QdFaultKind *fault);
    QdFaultKind (*perform)(const QdActorContext *context, const QdDeed *deed);

    /// Optional, for a host whose shared variables may mean something else to each player. They are called
    /// while the runtime `asks_host_for_shared`.
    int32_t (*read_shared)(const QdActorContext *context, int32_t index);
    void (*write_shared)(const QdActorContext *context, int32_t index, int32_t value);

    /// Optional, for a host with handles of its own: whether one is still there, and what to call it.
    bool (*find)(const QdRuntime *runtime, QdHandle handle, QdBeing *being);
    char *(*name)(QdHandle handle);

    /// Whether an object could be spawned with its feet there.
    bool (*has_room)(const QdRuntime *runtime, const QdDefinition *definition, QdPoint feet);
    /// Moves an object, or one of its own, at once; unless a wall is there.
    void (*put)(QdRuntime *runtime, QdHandle who, QdPoint feet);
    /// Moves an object as its animation says.
    void (*nudge)(QdRuntime *runtime, QdActor *actor, QdPoint move);
    void (*deliver_events)(QdRuntime *runtime, QdActor *actor);

    /// A cell is to have this value, and the rules of the block of this index. Returns false, having done
    /// nothing, when someone is in the way.
    bool (*change_cell)(QdRuntime *runtime, QdPoint cell, uint32_t value, uint32_t acts_as);

    /// In a top-down game: whether an object may walk, or fly, into any cell; and the nearest player or 0.
    bool (*is_open)(const QdRuntime *runtime, QdPoint cell, bool flies);
    QdHandle (*nearest_player)(const QdRuntime *runtime, QdPoint place);
};

/// False when it is gone. A discarded actor is still found.
static inline bool qd_runtime_find(const QdRuntime *runtime, QdHandle handle, QdBeing *being)
{
    const QdActor *actor = qd_actor(runtime, handle);
    if (actor != NULL)
        *being = (QdBeing){actor->body, actor->definition->casts};
    return actor != NULL ||
           (handle < 0 && runtime->host->find != NULL && runtime->host->find(runtime, handle, being));
}
