#pragma once

#include "games/clockwork/vocabulary.h"
#include "script/context.h"
#include "sim/game.h"

/// The state of a game of Clockwork. Everything in it is scripted, so most of it is the runtime's. Lengths
/// are QdFixed pixels.

enum {
    QD_MAX_CLOCKWORK_EVENTS = 64,
    QD_MAX_NEIGHBOURS = 48,
    QD_KEPT_TOUCHES = 16,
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

typedef struct {
    QdRuntime runtime; ///< First: see qd_clockwork_of().
    QdHandle hero;
    uint32_t held, pressed;
    bool has_won, has_lost;

    /// For a designer's tools. The rules never read these.
    int32_t door; ///< Which of the level's objects won the game, from 1.
    bool has_had_hearts;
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

/// The bit of a flag or a cast, or 0 when no script has it.
static inline uint64_t qd_clockwork_flag(const QdClockworkState *state, const char *name)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(state->runtime.setting->program->flags, name, g_str_equal, &index)
               ? UINT64_C(1) << index
               : 0;
}
