#pragma once

#include "level/map-layout.h"

/// A project's map, worked out: every level has a place, and every exit and world knows its levels. Lengths
/// are in the squares of the map's paper, and levels are named by their index in the project.

enum {
    QD_WORLD_MARGIN = 1,
    QD_WORLD_HEADING = 2, ///< The room above a world's levels, which holds its name.
};

typedef struct {
    const QdEntry *entry;
    QdRect area;
    ptrdiff_t world; ///< Or -1.
    bool is_secret;
    bool is_room;               ///< It counts as a secret that no exit leads to. See level/rooms.h.
    bool is_last;               ///< Winning it earns the ending.
    size_t first_exit, n_exits; ///< Those that leave it.
} QdMapLevel;

typedef struct {
    size_t from, to;
    const QdItem *item; ///< NULL for the way on to the next level, which nobody drew.
    bool is_secret;
    const char *door; ///< The id of the object by which the level must be won, or "".
} QdMapExit;

typedef struct {
    const char *name;
    int32_t tint; ///< 0xRRGGBB.
    QdRect area;
} QdMapWorld;

typedef struct {
    QdProject *project; ///< A copy, which the rest points into.
    QdMapLevel *levels;
    QdMapExit *exits;
    QdMapWorld *worlds; ///< Only those with levels.
    size_t n_levels, n_exits, n_worlds;
    bool is_arranged; ///< Somebody has placed a level or drawn an exit.
    bool has_locks;   ///< Or secret levels.
} QdMap;

/// An exit that names no level is left out.
QdMap *qd_map_new(const QdProject *project);
void qd_map_free(QdMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdMap, qd_map_free)

#define QD_FOR_EXITS(name, map, level)                                                                       \
    for (const QdMapExit *(name) = (map)->exits + (map)->levels[level].first_exit;                           \
         (name) < (map)->exits + (map)->levels[level].first_exit + (map)->levels[level].n_exits; (name)++)

/// What a world covers because of one of its levels.
QdRect qd_world_area_round(QdRect level);

/// The topmost one on a square, or -1.
ptrdiff_t qd_map_level_at(const QdMap *map, QdPoint square);
ptrdiff_t qd_map_world_at(const QdMap *map, QdPoint square);

/// The tints of worlds that name none, in turn.
int32_t qd_world_default_tint(size_t index);
