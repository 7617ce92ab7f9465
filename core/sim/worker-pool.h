#pragma once

#include "sim/debug-interface.h"

/// The threads of one analysis. Jobs are numbered, and what a job finds must depend on its number alone, so
/// that the whole is the same on any number of threads.

/// `progress` is called from any of them, one at a time. With 0 threads there is one for each core.
QdWorkerPool *qd_worker_pool_new(int32_t threads, int32_t effort, const QdProgress *progress);
void qd_worker_pool_free(QdWorkerPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdWorkerPool, qd_worker_pool_free)

/// An amount of work, scaled by the effort; at least 1.
int64_t qd_worker_pool_scale(const QdWorkerPool *pool, int64_t amount);

typedef void (*QdJob)(QdWorkerPool *pool, int32_t number, void *data);

/// Runs the jobs in order for as long as the budget lasts, or until the pool is stopped.
void qd_worker_pool_run(QdWorkerPool *pool, int32_t count, QdJob job, void *data);

/// The work (see base/work.h) that a running job may do.
int64_t qd_worker_pool_allowance(const QdWorkerPool *pool);

/// Each thread holds a game of its own, so a large level gets fewer of them.
void qd_worker_pool_fit_level(QdWorkerPool *pool, const QdLevel *level);

/// A long job calls this now and then, with how far it is from 0 to 1, and gives up when the answer is false.
bool qd_worker_pool_goes_on(QdWorkerPool *pool, int32_t number, double done);
bool qd_worker_pool_is_stopped(const QdWorkerPool *pool);

/// For adding a job's result to those of the others.
GMutexLocker *qd_worker_pool_lock(QdWorkerPool *pool);

/// Plays a job's game to its end, for an hour at most, and shows `watch` each new state. Returns false when
/// its allowance ran out first.
bool qd_worker_pool_play(QdWorkerPool *pool, int32_t number, QdSession *session,
                         void (*watch)(const QdState *state, void *data), void *data);
