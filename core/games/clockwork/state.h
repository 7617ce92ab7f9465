#pragma once

#include "games/clockwork/layout.h"
#include "games/clockwork/settings.h"
#include "games/clockwork/vocabulary.h"
#include "script/context.h"
#include "sim/game.h"

/// The state of a game of Clockwork. Everything in it is scripted, so most of it is the runtime's. Lengths
/// are QdFixed pixels.

enum {
    QD_MAX_CLOCKWORK_EVENTS = 64,
    QD_MAX_NEIGHBOURS = 48,
    QD_KEPT_TOUCHES = 16,
    /// The camera's view, in cells, and the most to which it draws back for a team.
    QD_VIEW_ROWS = 13,
    QD_MAX_VIEW_ROWS = 20,
    QD_VIEW_ASPECT = 2,
};

/// What stops a body.
typedef enum {
    QD_BY_WALLS = 1 << 0,
    QD_BY_PLATFORMS = 1 << 1,
    QD_BY_SOLIDS = 1 << 2,
    QD_BY_EVERYTHING = QD_BY_WALLS | QD_BY_PLATFORMS | QD_BY_SOLIDS,
} QdStoppers;

static inline QdShape qd_cell_shape(uint32_t cell)
{
    return (QdShape)(cell >> QD_CELL_SHAPE_SHIFT & 7);
}

/// Whether a block at rest answers `on hit`.
static inline bool qd_tile_feels(const QdTileType *tile)
{
    return (tile->triggers >> QD_ON_HIT & 1) != 0;
}

/// Where two areas, or a body and a block, lately met.
typedef struct {
    QdRect area;
    int32_t tick;
} QdTouch;

typedef struct QdActorIndex QdActorIndex;
typedef struct QdWaitingRoom QdWaitingRoom;

/// What a seat has beside its actor.
typedef struct {
    QdHandle handle;
    int32_t hearts;      ///< The first seat's are the shared variable instead.
    QdPoint firm_ground; ///< Where he last stood safely.
    int32_t pace;        ///< How much he has lately moved.
    QdPoint dash;        ///< Its velocity, while it lasts.
    int16_t dash_buffer, dash_rest, wall_grace, kick_ticks, ticks_behind;
    int8_t dashes, wall;
    bool is_sliding, is_rescued, was_carrying;
} QdClockworkSeat;

typedef struct {
    QdPoint centre;
    int32_t height;
} QdView;

/// See camera.h.
typedef struct {
    QdView view;
    const QdCameraArea *area; ///< Or NULL.
    int32_t lead, floor;      ///< How far ahead of the hero it looks, and the height that it keeps to.
    int32_t cuts;             ///< How often it has jumped.
} QdRulesCamera;

/// What the heroes have found in a cell.
enum {
    QD_SEEN_CHECKPOINT = 1 << 0,
    QD_SEEN_SECRET = 1 << 1,
};

typedef struct {
    QdRuntime runtime; ///< Of the room in play. First: see qd_clockwork_of().
    QdGrid *seen;
    const QdRoomLayout *room;
    const QdLayout *layout;
    GPtrArray *waiting; ///< See rooms.h. Snapshots share it, so it is replaced and never changed.

    QdClockworkSeat heroes[QD_MAX_HEROES];
    QdName hero_name; ///< Of the first room's, which never changes.
    QdRulesCamera camera;
    uint32_t held, pressed; ///< See qd_seat_key().
    uint32_t moves;         ///< QdMove.
    int32_t idle_ticks;     ///< Before the first input.
    bool wants_start;       ///< The heroes have not landed since they came into this room.
    bool has_had_hearts;
    bool has_won, has_lost;

    /// For a designer's tools. The rules never read these.
    int32_t door; ///< Which of the level's objects won the game, from 1.
    int32_t previous_gears;
    uint32_t n_touches; ///< Ever made: the newest replaces the oldest.
    QdTouch touches[QD_KEPT_TOUCHES];

    /// Of the latest tick.
    QdActorIndex *index;
    size_t n_events;
    QdEvent events[QD_MAX_CLOCKWORK_EVENTS];
} QdClockworkState;

static inline QdClockworkState *qd_clockwork_of(const QdRuntime *runtime)
{
    return (QdClockworkState *)runtime;
}

static inline int32_t qd_room_index(const QdClockworkState *state)
{
    return (int32_t)(state->room - state->layout->rooms);
}

static inline void qd_clockwork_see(QdClockworkState *state, QdPoint cell, uint32_t what)
{
    qd_grid_set(&state->seen, cell, qd_grid_get(state->seen, cell) | what);
}

/// A hero with no shape of his own can be stood on by his partners, and by nothing else.
static inline QdShape qd_actor_shape(const QdClockworkState *state, const QdActor *actor)
{
    return actor->seat != 0 && state->layout->n_heroes > 1 && actor->parent == 0 &&
                   actor->state->shape == QD_SHAPE_NONE
               ? QD_SHAPE_TOP
               : (QdShape)actor->state->shape;
}

/// The part of a cell that its block feels, turned with the block.
static inline QdRect qd_tile_touch(const QdTileType *tile)
{
    QdRect box = tile->definition->touch;
    for (QdDirection side = QD_NORTH; qd_has_trait(tile->definition, QD_TRAIT_TURNS) && side < tile->side;
         side++)
        box = (QdRect){QD_CLOCKWORK_CELL - box.y - box.height, box.x, box.height, box.width};
    return box;
}
