#pragma once

#include "base/geometry.h"

/// A* over a grid. It keeps its memory between searches, and a search touches only the cells that it visits.
typedef struct QdPathfinder QdPathfinder;

enum {
    QD_BLOCKED = -1
};

typedef struct {
    QdPoint start;
    bool diagonals; ///< Eight neighbours, not four. Whether corners may be cut is up to `step_cost`.
    int32_t budget; ///< The most cells to expand; 0 for no limit.
    /// Optional: where a step to a side really ends, for slides and teleporters.
    QdPoint (*landing)(QdPoint from, QdDirection direction, void *data);
    /// The cost of a step, taken after `so_far` has been spent, or QD_BLOCKED.
    int32_t (*step_cost)(QdPoint from, QdPoint to, int32_t so_far, void *data);
    /// Never more than the true remaining cost. NULL finds the nearest goal by spreading evenly.
    int32_t (*estimate)(QdPoint cell, void *data);
    /// Called once for each cell that is expanded, with the least cost of getting there.
    bool (*is_goal)(QdPoint cell, int32_t cost, void *data);
    void *data;
} QdPathQuery;

QdPathfinder *qd_pathfinder_new(QdRect bounds);
void qd_pathfinder_free(QdPathfinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdPathfinder, qd_pathfinder_free)

/// Finds the cheapest goal. Without one, `end` is the expanded cell with the lowest estimate.
bool qd_pathfinder_search(QdPathfinder *finder, const QdPathQuery *query, QdPoint *end);

/// For a cell that the last search expanded: its cost, and the cells (QdPoint) from the start to it.
int32_t qd_pathfinder_cost(const QdPathfinder *finder, QdPoint cell);
void qd_pathfinder_trace(const QdPathfinder *finder, QdPoint cell, GArray *path);
