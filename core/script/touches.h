#pragma once

#include "script/context.h"

/// What walkers, shots and blasts reach. The host lists where they are, and the runtime finds the blocks and
/// objects there that care. A block is reached in its `touch` box, and an object in its area or its body.

typedef struct {
    QdHandle handle; ///< It becomes `other`.
    QdRect box;
    bool is_round;    ///< Only what has its anchor in the circle that fits the box.
    bool is_standing; ///< It is also on a block that stops it, just under the box.
    int64_t source;   ///< A thing that it passes over, or 0.
} QdVisitor;

/// Whether any block or object has one of a set of triggers, so that listing visitors is worth while.
static inline bool qd_runtime_feels(const QdRuntime *runtime, uint32_t triggers)
{
    return runtime != NULL &&
           ((runtime->setting->blocks_feel | runtime->setting->objects_feel) & triggers) != 0;
}

static inline QdVisitor qd_visitor_at(QdHandle handle, QdPoint place)
{
    return (QdVisitor){handle, {place.x, place.y, 1, 1}};
}

/// An object's area, or else its body.
QdRect qd_actor_touch_box(const QdRuntime *runtime, const QdActor *actor);

/// These take QdVisitor, which they reorder, and may move the actors.

/// Gives a trigger to whatever is reached, once for each visitor.
void qd_runtime_visit(QdRuntime *runtime, GArray *visitors, int32_t trigger);

/// Takes all the walkers, and gives `on leave` and then `on step` for what has changed since the last call.
void qd_runtime_tread(QdRuntime *runtime, GArray *walkers);

/// One walker on one thing. A runtime's are in order.
typedef struct {
    int64_t thing;
    QdHandle walker;
} QdTread;

/// Known only for a thing whose script has `on step`, `on leave` or `occupied`.
bool qd_thing_is_occupied(const QdRuntime *runtime, int64_t thing);
