#pragma once

#include "script/runtime.h"

/// The making, finding, joining and removing of actors.

#define QD_FOR_ACTORS(actor, runtime)                                                                        \
    for (QdActor * (actor) = (runtime)->actors; (actor) < (runtime)->actors + (runtime)->n_actors; (actor)++)

/// NULL for a handle whose actor is gone, and for one of the host's. A discarded actor is still found.
static inline QdActor *qd_actor(const QdRuntime *runtime, QdHandle handle)
{
    const size_t slot = (uint32_t)handle & ((1U << QD_SLOT_BITS) - 1);
    QdActor *actor = slot < runtime->n_actors ? &runtime->actors[slot] : NULL;
    return actor != NULL && actor->handle == handle && actor->life != QD_VACANT_SLOT ? actor : NULL;
}

static inline QdActor *qd_living_actor(const QdRuntime *runtime, QdHandle handle)
{
    QdActor *actor = qd_actor(runtime, handle);
    return actor != NULL && actor->life == QD_ALIVE ? actor : NULL;
}

/// The actor gets the event when it is next updated.
static inline void qd_actor_queue_event(QdActor *actor, int event)
{
    actor->queued_events |= (uint16_t)(1U << event);
}

/// The middle of a box's bottom edge, which is what scripts call `x` and `y`.
static inline QdPoint qd_box_feet(QdRect box)
{
    return (QdPoint){box.x + box.width / 2, box.y + box.height};
}

static inline QdPoint qd_actor_feet(const QdActor *actor)
{
    return qd_box_feet(actor->body);
}

/// Half a cell over the feet: where something counts as being, whatever its size.
static inline QdPoint qd_box_anchor(QdRect box)
{
    return qd_point_sub(qd_box_feet(box), (QdPoint){0, QD_SCRIPT_CELL / 2});
}

static inline QdPoint qd_cell_of_place(QdPoint place)
{
    return (QdPoint){qd_floor_div(place.x, QD_SCRIPT_CELL), qd_floor_div(place.y, QD_SCRIPT_CELL)};
}

static inline QdPoint qd_actor_middle(const QdActor *actor)
{
    return (QdPoint){actor->body.x + actor->body.width / 2, actor->body.y + actor->body.height / 2};
}

/// The cell of the body's middle.
static inline QdPoint qd_actor_cell(const QdActor *actor)
{
    return qd_cell_of_place(qd_actor_middle(actor));
}

static inline QdRect qd_area_place(const QdActor *actor, const QdArea *area)
{
    QdRect box = area->box;
    box.x = actor->facing > 0 ? box.x : actor->body.width - box.x - box.width;
    return qd_rect_shift(box, (QdPoint){actor->body.x, actor->body.y});
}

static inline QdPoint qd_feet_in_cell(QdPoint cell)
{
    return (QdPoint){cell.x * QD_SCRIPT_CELL + QD_SCRIPT_CELL / 2, (cell.y + 1) * QD_SCRIPT_CELL};
}

static inline QdRect qd_body_at(const QdDefinition *definition, QdPoint feet)
{
    return (QdRect){feet.x - definition->size.x / 2, feet.y - definition->size.y, definition->size.x,
                    definition->size.y};
}

/// The ids by which a designer's tools know scripted things, which lie above any of a game's own. A block's
/// is its cell's, since it has an actor only now and then.
#define QD_FIRST_ACTOR_THING (INT64_C(1) << 48)
#define QD_FIRST_CELL_THING (INT64_C(1) << 49)

static inline int64_t qd_cell_thing(const QdRuntime *runtime, QdPoint cell)
{
    return QD_FIRST_CELL_THING + (int64_t)qd_rect_index(runtime->setting->bounds, cell);
}

static inline QdPoint qd_thing_cell(const QdRuntime *runtime, int64_t thing)
{
    const int32_t width = runtime->setting->bounds.width;
    return (QdPoint){(int32_t)((thing - QD_FIRST_CELL_THING) % width),
                     (int32_t)((thing - QD_FIRST_CELL_THING) / width)};
}

static inline int64_t qd_actor_thing(const QdRuntime *runtime, const QdActor *actor)
{
    return actor->definition->is_block ? qd_cell_thing(runtime, qd_actor_cell(actor))
                                       : QD_FIRST_ACTOR_THING + actor->handle;
}

/// Makes room for more actors, which moves those that there are.
void qd_actors_reserve(QdRuntime *runtime, size_t more);

/// In its first state, whose `on enter` has not run. NULL when there is no room.
QdActor *qd_actor_new(QdRuntime *runtime, const QdDefinition *definition, QdPoint feet);

/// It stays as discarded. A block's cell is left to the caller; see qd_block_remove().
void qd_actor_discard(QdRuntime *runtime, QdActor *actor);
void qd_actor_vacate(QdRuntime *runtime, QdActor *actor);
void qd_actor_detach(QdRuntime *runtime, QdActor *actor);

/// False when that would make a cycle.
bool qd_actor_attach(QdRuntime *runtime, QdActor *actor, QdActor *parent);

/// An object goes along its path there and back, or round and round when the path ends where it began. This
/// gives the place that its body's top left corner makes for; false when it has no path.
bool qd_actor_next_corner(const QdRuntime *runtime, const QdActor *actor, QdPoint *corner);

/// Both are for one that has a path.
void qd_actor_pass_corner(const QdRuntime *runtime, QdActor *actor);
void qd_actor_turn_back(const QdRuntime *runtime, QdActor *actor);
