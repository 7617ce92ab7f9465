#pragma once

#include "games/clockwork/solver/search.h"
#include "sim/worker-pool.h"

/// A search that goes on past the first win, until it has been to every gear and exit or stops finding new
/// ground.

typedef enum {
    QD_UNVISITED,
    QD_FLOWN_THROUGH,
    QD_STOOD_IN
} QdVisit;

typedef struct {
    QdRect bounds;   ///< Of the first room.
    uint8_t *visits; ///< A QdVisit for each of its cells.
    GArray *targets;
    uint32_t goals_met;
    bool is_over_budget;
    QdTrack *solution; ///< Or NULL.
    GArray *traps;     ///< QdSpot. NULL unless they were asked for and the level was won.
} QdLevelSurvey;

/// As the job of a pool with this number.
QdLevelSurvey qd_level_survey_run(const QdClockworkState *start, QdWorkerPool *pool, int32_t number,
                                  bool seeks_traps);
void qd_level_survey_clear(QdLevelSurvey *survey);

/// Adds what another has found.
void qd_level_survey_merge(QdLevelSurvey *all, QdLevelSurvey *other);
