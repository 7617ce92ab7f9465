#pragma once

#include "games/clockwork/state.h"
#include "sim/inputs.h"

/// An archive of snapshots, one for each place and situation that the hero has been in. The search goes back
/// to one that is little explored and near a goal, plays on at random with the real rules, and files whatever
/// is new.
typedef struct QdSearch QdSearch;

/// `watch` may be NULL. It sees the state after every tick.
QdSearch *qd_search_new(const QdClockworkState *start, uint64_t seed,
                        void (*watch)(const QdClockworkState *state, void *data), void *data);
void qd_search_free(QdSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSearch, qd_search_free)

/// Steers it towards some cells (QdPoint).
void qd_search_aim(QdSearch *search, const GArray *goals);

/// Plays on a little from one snapshot. Returns the work that took: ticks, counted dearer in a busy level.
int64_t qd_search_explore(QdSearch *search);

/// Exploring stops, even in mid-play, once it has cost this much in the units of base/work.h.
void qd_search_limit_work(QdSearch *search, int64_t max);
bool qd_search_is_over_budget(const QdSearch *search);

/// The quickest win so far, and its ticks; NULL and 0 before the first.
QdInputs *qd_search_solution(const QdSearch *search);
int32_t qd_search_best_time(const QdSearch *search);

/// Somewhere to get to: an exit, or something that adds to the gears.
typedef struct {
    QdPoint cell;
    QdHandle actor; ///< 0 for a block.
    bool is_exit, is_reached;
} QdGoal;

GArray *qd_clockwork_goals(const QdClockworkState *start);
