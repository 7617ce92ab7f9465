#pragma once

#include "games/clockwork/solver/compass.h"
#include "games/clockwork/solver/track.h"

/// An archive of snapshots, one for each situation that the heroes have been in, sorted into places. The
/// search goes back to a place that is little explored and near its aim, plays on at random with the real
/// rules, and files whatever is new.
typedef struct QdSearch QdSearch;

/// Every function is optional.
typedef struct {
    uint64_t seed;
    /// What it looks for, asked after every tick. Without it, a win.
    bool (*is_found)(const QdClockworkState *state, void *data);
    /// Adds to the rank of a situation.
    int32_t (*rank)(const QdClockworkState *state, void *data);
    /// Sees the state after every tick.
    void (*watch)(const QdClockworkState *state, void *data);
    /// Hears that a place has led to another. That is QD_WAY_OUT for a win or a death.
    void (*link)(uint64_t from, uint64_t to, void *data);
    void *data;
    bool is_unguided; ///< It does not make for the level's switches and goals.
} QdSearchOptions;

#define QD_WAY_OUT UINT64_C(0)

/// It borrows the compass, and aims it.
QdSearch *qd_search_new(const QdClockworkState *start, QdCompass *compass, const QdSearchOptions *options);
void qd_search_free(QdSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSearch, qd_search_free)

/// Steers it towards some QdSpot.
void qd_search_aim(QdSearch *search, const GArray *spots);

/// Plays on a little from one snapshot. Returns the work that took: ticks, counted dearer in a busy level.
int64_t qd_search_explore(QdSearch *search);

/// Exploring stops, even in mid-play, once it has cost this much in the units of base/work.h.
void qd_search_limit_work(QdSearch *search, int64_t max);
bool qd_search_is_over_budget(const QdSearch *search);

/// The state in which it has most quickly found what it looks for, or NULL.
const QdClockworkState *qd_search_found(const QdSearch *search);

/// Appends the way to that state.
void qd_search_append_way(const QdSearch *search, QdTrack *track);

/// The places so far, each with the first snapshot there in which a hero stands; or NULL if none does.
size_t qd_search_count_places(const QdSearch *search);
const QdClockworkState *qd_search_place(const QdSearch *search, size_t index, uint64_t *place);
