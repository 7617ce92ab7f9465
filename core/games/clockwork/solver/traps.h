#pragma once

#include "games/clockwork/solver/search.h"

/// Places from which a hero can neither win nor die, so that the player has to start the level again.
typedef struct QdTrapFinder QdTrapFinder;

QdTrapFinder *qd_trap_finder_new(void);
void qd_trap_finder_free(QdTrapFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTrapFinder, qd_trap_finder_free)

/// To be told all that a search's `link` hears.
void qd_trap_finder_link(QdTrapFinder *finder, uint64_t from, uint64_t to);

/// A QdSpot in each trap among that search's places. It gives up after some ticks, or once qd_work_done()
/// passes the deadline.
GArray *qd_trap_finder_run(QdTrapFinder *finder, const QdSearch *search, QdCompass *compass, int64_t ticks,
                           int64_t deadline);
