#pragma once

#include "base/random.h"
#include "games/clockwork/vocabulary.h"
#include "sim/game.h"

/// The state of a game of Clockwork, and the making, joining and removing of its actors. Lengths are QdFixed
/// pixels.

/// A checked reference to an actor: its slot, and which of that slot's tenants it is. 0 is none.
typedef int32_t QdHandle;

enum {
    QD_TOP_SPEED = QD_PIXELS(15),
    QD_MAX_CLOCKWORK_EVENTS = 64,
    QD_MAX_REPORTED_FAULTS = 32,
    QD_MAX_SPAWNS_A_TICK = 256,
    QD_MAX_SPAWNED = 10000,
    QD_MAX_NEIGHBOURS = 48,
    QD_KEPT_TOUCHES = 16,
    /// Events that cause events, and states that lead straight on to others, are followed this far.
    QD_LONGEST_CHAIN = 16,
};

typedef enum {
    QD_VACANT_SLOT,
    QD_ALIVE,
    QD_DISCARDED, ///< It stays one tick, so that whatever follows it can let go.
} QdLife;

/// What stops a body.
typedef enum {
    QD_BY_WALLS = 1 << 0,
    QD_BY_PLATFORMS = 1 << 1,
    QD_BY_SOLIDS = 1 << 2,
    QD_BY_EVERYTHING = QD_BY_WALLS | QD_BY_PLATFORMS | QD_BY_SOLIDS,
} QdStoppers;

/// An object, or a cell whose block is in the middle of something.
typedef struct {
    const QdDefinition *definition;
    const QdScriptState *state;
    QdRect body;
    QdPoint velocity, previous;
    QdHandle handle, ground, rider, parent, child, owner;
    int32_t id;
    int32_t moved_at; ///< The tick of its latest move.
    int32_t ticks;    ///< In this state.
    int32_t animation, animation_ticks;
    int32_t drift, layer;
    QdPoint home;
    uint16_t queued_events; ///< A bit for each QdEngineEvent, and one for QD_ENGINE_EVENT_FAIL.
    uint16_t spent_areas;   ///< The `once` areas that have had their partner.
    uint8_t life, stoppers;
    int8_t facing;
    bool is_grounded, is_faint, is_jumping;
    bool is_flung; ///< A script has set its speed since it left the ground.
    /// The controllers' memory.
    int16_t coyote, buffer, dropping;
    int32_t route, leg, cord;
    int32_t variables[QD_MAX_VARIABLES];
} QdActor;

/// Queued with the engine's events, but answered by `on fail`.
enum {
    QD_ENGINE_EVENT_FAIL = QD_ENGINE_EVENT_KINDS
};

/// The actor gets the event when it is next updated.
static inline void qd_actor_queue_event(QdActor *actor, int event)
{
    actor->queued_events |= (uint16_t)(1U << event);
}

/// One of the level's blocks, with its property values.
typedef struct {
    const QdDefinition *definition;
    QdShape shape;
    bool feels;
    int32_t variables[QD_MAX_VARIABLES];
} QdTileType;

/// What all the snapshots of one game share.
typedef struct {
    QdProgram *program;
    QdRect bounds;
    GArray *blocks;    ///< QdTileType, in the order of the level's blocks.
    GPtrArray *routes; ///< Each a GArray of QdPoint: the places of a body's top left corner.
    size_t max_actors;
} QdSetting;

/// A cell is its block's index, the QdShape that it has now, and whether an actor stands in for it.
enum {
    QD_CELL_SHAPE_SHIFT = 10,
    QD_CELL_BLOCK = (1 << QD_CELL_SHAPE_SHIFT) - 1,
    QD_CELL_BUSY = 1 << 15,
};

static inline QdShape qd_cell_shape(uint32_t cell)
{
    return (QdShape)(cell >> QD_CELL_SHAPE_SHIFT & 7);
}

typedef enum {
    QD_NO_FAULT,
    QD_DIVIDED_BY_ZERO,
    QD_NO_PARTNER,
    QD_NO_CONTACT,
    QD_NO_VARIABLE,
    QD_TOO_MANY_SPAWNS,
    QD_ENDLESS_CHAIN,
    QD_ATTACHMENT_CYCLE,
    QD_TOO_MUCH_WORK,
} QdFaultKind;

typedef struct {
    QdFaultKind kind;
    const QdDefinition *definition;
    int32_t line;
    QdName name;
} QdFault;

/// Where two areas, or a body and a block, lately met.
typedef struct {
    QdRect area;
    int32_t tick;
} QdTouch;

typedef struct QdActorIndex QdActorIndex;

typedef struct {
    const QdSetting *setting;
    QdGrid *cells;
    QdActor *actors; ///< They do not move during a tick, which begins by making room for all its spawns.
    size_t n_actors, capacity;
    size_t first_vacant; ///< No slot before this one is.
    QdHandle hero;
    int32_t tick, last_id;
    uint32_t held, pressed;
    int32_t shared[QD_MAX_SHARED];
    QdRandom random;
    uint64_t changes; ///< A hash of every lasting change to the cells.
    bool has_won;

    /// For a designer's tools. The rules never read these.
    struct QdJournal *journal; ///< NULL in a copy.
    int32_t door;              ///< The id of the actor that won the game.
    bool has_had_hearts;
    int32_t previous_gears;
    uint32_t n_touches; ///< Ever made: the newest replaces the oldest.
    QdTouch touches[QD_KEPT_TOUCHES];

    /// Of the latest tick.
    int32_t spawns, depth;
    int64_t work;
    QdActorIndex *index;
    size_t n_events;
    QdEvent events[QD_MAX_CLOCKWORK_EVENTS];

    /// Each fault is reported once. Those from `old_faults` on are the latest tick's.
    size_t n_faults, old_faults;
    QdFault faults[QD_MAX_REPORTED_FAULTS];
} QdClockworkState;

#define QD_FOR_ACTORS(actor, state)                                                                          \
    for (QdActor * (actor) = (state)->actors; (actor) < (state)->actors + (state)->n_actors; (actor)++)

enum {
    QD_SLOT_BITS = 17
};

/// NULL for a handle whose actor is gone. A discarded one is still found.
static inline QdActor *qd_actor(const QdClockworkState *state, QdHandle handle)
{
    const size_t slot = (uint32_t)handle & ((1U << QD_SLOT_BITS) - 1);
    QdActor *actor = slot < state->n_actors ? &state->actors[slot] : NULL;
    return actor != NULL && actor->handle == handle && actor->life != QD_VACANT_SLOT ? actor : NULL;
}

static inline QdActor *qd_living_actor(const QdClockworkState *state, QdHandle handle)
{
    QdActor *actor = qd_actor(state, handle);
    return actor != NULL && actor->life == QD_ALIVE ? actor : NULL;
}

/// The middle of the body's bottom edge, which is what scripts call `x` and `y`.
static inline QdPoint qd_actor_feet(const QdActor *actor)
{
    return (QdPoint){actor->body.x + actor->body.width / 2, actor->body.y + actor->body.height};
}

/// The cell of the body's middle.
static inline QdPoint qd_actor_cell(const QdActor *actor)
{
    return (QdPoint){qd_floor_div(actor->body.x + actor->body.width / 2, QD_CLOCKWORK_CELL),
                     qd_floor_div(actor->body.y + actor->body.height / 2, QD_CLOCKWORK_CELL)};
}

static inline QdRect qd_area_place(const QdActor *actor, const QdArea *area)
{
    QdRect box = area->box;
    box.x = actor->facing > 0 ? box.x : actor->body.width - box.x - box.width;
    return qd_rect_shift(box, (QdPoint){actor->body.x, actor->body.y});
}

static inline QdPoint qd_feet_in_cell(QdPoint cell)
{
    return (QdPoint){cell.x * QD_CLOCKWORK_CELL + QD_CLOCKWORK_CELL / 2, (cell.y + 1) * QD_CLOCKWORK_CELL};
}

static inline QdRect qd_body_at(const QdDefinition *definition, QdPoint feet)
{
    return (QdRect){feet.x - definition->size.x / 2, feet.y - definition->size.y, definition->size.x,
                    definition->size.y};
}

static inline const QdTileType *qd_tile_type(const QdClockworkState *state, uint32_t cell)
{
    return &g_array_index(state->setting->blocks, QdTileType, cell & QD_CELL_BLOCK);
}

/// Makes room for more actors, which moves those that there are.
void qd_actors_reserve(QdClockworkState *state, size_t more);

/// In its first state, whose `on enter` has not run. NULL when there is no room.
QdActor *qd_actor_new(QdClockworkState *state, const QdDefinition *definition, QdPoint feet);
void qd_actor_remove(QdClockworkState *state, QdActor *actor);
void qd_actor_vacate(QdClockworkState *state, QdActor *actor);
void qd_actor_detach(QdClockworkState *state, QdActor *actor);

/// False when that would make a cycle.
bool qd_actor_attach(QdClockworkState *state, QdActor *actor, QdActor *parent);

/// Gives a block's cell another shape or another block. False when a body is in the way.
bool qd_cell_change(QdClockworkState *state, const QdActor *actor, uint32_t cell);
uint32_t qd_cell_at_rest(const QdClockworkState *state, uint32_t block);
QdPoint qd_cell_of_block(const QdActor *actor);
