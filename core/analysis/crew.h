#pragma once

#include "sim/insight.h"

/// The threads of one analysis. Jobs are numbered, and what a job finds must depend on its number alone, so
/// that the whole is the same on any number of threads.

/// `progress` is called from any of them, one at a time. With 0 threads there is one for each core.
QdCrew *qd_crew_new(int32_t threads, int32_t effort, const QdProgress *progress);
void qd_crew_free(QdCrew *crew);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCrew, qd_crew_free)

/// A usual amount of work, scaled by the effort; at least 1.
int64_t qd_crew_scale(const QdCrew *crew, int64_t usual);

typedef void (*QdJob)(QdCrew *crew, int32_t number, void *data);

/// Runs the jobs in order for as long as the budget lasts, or until the crew is stopped.
void qd_crew_run(QdCrew *crew, int32_t count, QdJob job, void *data);

/// The work (see path/work.h) that a running job may do.
int64_t qd_crew_allowance(const QdCrew *crew);

/// Each thread holds a game of its own, so a large level gets fewer of them.
void qd_crew_fit_level(QdCrew *crew, const QdLevel *level);

/// A long job calls this now and then, with how far it is from 0 to 1, and gives up when the answer is false.
bool qd_crew_goes_on(QdCrew *crew, int32_t number, double done);
bool qd_crew_is_stopped(const QdCrew *crew);

/// For adding a job's result to those of the others.
GMutexLocker *qd_crew_lock(QdCrew *crew);

/// Plays a job's game to its end, for an hour at most, and shows `watch` each new state. Returns false when
/// its allowance ran out first.
bool qd_crew_play(QdCrew *crew, int32_t number, QdSession *session,
                  void (*watch)(const QdState *state, void *data), void *data);
