#pragma once

#include "games/clockwork/fixtures.h"
#include "script/runtime.h"

/// What is worked out from each room's level before play, and never changes.

enum {
    QD_MAX_PASSAGES = 1000, ///< In one room.
    QD_MAX_CAMERA_AREAS = 1000,
};

typedef struct {
    QdRect cells;
    QdCameraMode mode;
    QdDirection direction;
    int32_t speed; ///< A tick.
} QdCameraArea;

/// A doorway, or an edge that is joined to another room.
typedef struct {
    QdPoint cell;
    bool is_edge;
    QdDirection side; ///< Of an edge.
    int32_t object;   ///< Its index among the level's objects.
    /// Where it comes out: a room, and an index among that one's passages. Each is -1 when it is not found.
    int32_t room, arrival;
} QdPassage;

/// A checkpoint, and the cells above and below it in which it is taken.
typedef struct {
    QdPoint cell;
    int32_t top, bottom;
} QdColumn;

/// A patch of secret walls, or a closed space behind one.
typedef struct {
    QdPoint anchor; ///< One of its cells.
    GArray *behind; ///< Of a patch: the numbers (uint32_t) of the spaces that it touches. Else NULL.
} QdSecret;

typedef struct {
    GArray *cameras, *passages, *columns, *secrets; ///< The columns are in order, from the left.
    QdGrid *secret_at;                              ///< A secret's index plus 1. NULL in a room with none.
    QdGrid *flooded;       ///< Under a gear or the like in water: that water's block plus 1. Or NULL.
    uint32_t traits;       ///< Of all the blocks that the room's scripts have.
    uint32_t joined_sides; ///< A bit for each QdDirection.
    uint64_t goal_flag, evil_flag, boss_flag;
    uint32_t moves; ///< QdMove.
    bool creatures_sleep;

} QdRoomLayout;

/// What all the snapshots of one game share. It is an atomic GRcBox.
typedef struct {
    int32_t n_heroes, full_hearts, gears;
    bool forgives_falls;
    size_t n_rooms;
    QdRoomLayout rooms[];
} QdLayout;

/// `runtimes` has one for each of the level's rooms, before it has started.
QdLayout *qd_layout_new(const QdLevel *level, const QdRuntime *runtimes);
void qd_layout_unref(const QdLayout *layout);

/// A room's QdCameraArea, and its QdPassage.
GArray *qd_level_camera_areas(const QdLevel *level);
GArray *qd_level_passages(const QdLevel *level, size_t room);

/// In all of its rooms.
int32_t qd_clockwork_count_gears(const QdLevel *level);
