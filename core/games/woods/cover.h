#pragma once

#include "games/woods/state.h"
#include "sim/analysis.h"

/// From where the routes of a game at its start can be shot at.

enum {
    QD_BEST_SPOTS = 3
};

typedef struct {
    int32_t route_cells;
    /// For each cell off the routes, how many of their cells a new shooter there would have in sight.
    QdHeat *cover;
    /// Each is the best for what the earlier ones leave uncovered.
    struct {
        QdPoint cell;
        int32_t gain;
    } spots[QD_BEST_SPOTS];
    /// For each gate, the cells of its routes, short of the rose, that the hero or an ally could shoot at; -1
    /// for one that sends nothing.
    GArray *exposed;
    bool is_partial; ///< The budget ran out. Gates that were not surveyed count as sending nothing.
} QdWoodsCover;

QdWoodsCover qd_woods_survey_cover(const QdWoodsState *state, QdWorkerPool *pool);
