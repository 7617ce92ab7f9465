#include "sim/worker-pool.h"

#include "base/work.h"
#include "sim/replay.h"

enum {
    TICKS_BETWEEN_REPORTS = 256,
    FIRST_BATCH = 2,
    /// A batch is small enough for each of its jobs to cost this many times the mean so far.
    HEADROOM = 12,
    MAX_CELLS_IN_PLAY = 2 * QD_MAX_SIDE * QD_MAX_SIDE,
};

static const int64_t BUDGET = 20 * QD_WORK_SECOND;

struct QdWorkerPool {
    int32_t threads, effort;
    QdProgress progress;
    GMutex mutex;
    int is_stopped; ///< Atomic.

    int32_t count;
    int64_t allowance, spent;
    QdJob job;
    void *data;
    double *done, all_done;
};

QdWorkerPool *qd_worker_pool_new(int32_t threads, int32_t effort, const QdProgress *progress)
{
    QdWorkerPool *pool = g_new(QdWorkerPool, 1);
    *pool = (QdWorkerPool){threads > 0 ? threads : (int32_t)g_get_num_processors(), effort, *progress};
    g_mutex_init(&pool->mutex);
    return pool;
}

void qd_worker_pool_free(QdWorkerPool *pool)
{
    g_mutex_clear(&pool->mutex);
    g_free(pool);
}

int64_t qd_worker_pool_scale(const QdWorkerPool *pool, int64_t amount)
{
    return MAX(amount * pool->effort / 100, 1);
}

GMutexLocker *qd_worker_pool_lock(QdWorkerPool *pool)
{
    return g_mutex_locker_new(&pool->mutex);
}

bool qd_worker_pool_is_stopped(const QdWorkerPool *pool)
{
    return g_atomic_int_get(&pool->is_stopped) != 0;
}

bool qd_worker_pool_goes_on(QdWorkerPool *pool, int32_t number, double done)
{
    g_mutex_lock(&pool->mutex);
    if (pool->done != NULL && done > pool->done[number]) {
        pool->all_done += (done - pool->done[number]) / pool->count;
        pool->done[number] = done;
    }
    if (pool->progress.report != NULL && !pool->progress.report(MIN(pool->all_done, 1), pool->progress.data))
        g_atomic_int_set(&pool->is_stopped, 1);
    g_mutex_unlock(&pool->mutex);
    return !qd_worker_pool_is_stopped(pool);
}

// A GThreadPool takes no NULL, so a task is its job's number plus one.
static void run_job(void *task, void *data)
{
    QdWorkerPool *pool = data;
    const int32_t number = GPOINTER_TO_INT(task) - 1;
    if (qd_worker_pool_is_stopped(pool))
        return;
    const int64_t began = qd_work_done();
    pool->job(pool, number, pool->data);
    g_mutex_lock(&pool->mutex);
    pool->spent += qd_work_done() - began;
    g_mutex_unlock(&pool->mutex);
    qd_worker_pool_goes_on(pool, number, 1);
}

static void run_batch(QdWorkerPool *pool, int32_t first, int32_t count)
{
    // Exclusive threads start at once, so a system that has none to give is known before any job is queued.
    const int32_t wanted = MIN(pool->threads, count);
    GThreadPool *threads = wanted > 1 ? g_thread_pool_new(run_job, pool, wanted, TRUE, NULL) : NULL;
    const bool has_threads = threads != NULL && g_thread_pool_get_num_threads(threads) > 0;
    for (int32_t number = first; number < first + count; number++) {
        if (has_threads)
            g_thread_pool_push(threads, GINT_TO_POINTER(number + 1), NULL);
        else
            run_job(GINT_TO_POINTER(number + 1), pool);
    }
    if (threads != NULL)
        g_thread_pool_free(threads, FALSE, TRUE);
}

// The budget is shared out between batches, from what the earlier ones cost. Sharing it as jobs end would
// make the result depend on which thread was quicker.
void qd_worker_pool_run(QdWorkerPool *pool, int32_t count, QdJob job, void *data)
{
    pool->count = count;
    pool->job = job;
    pool->data = data;
    pool->spent = 0;
    pool->all_done = 0;
    pool->done = g_new0(double, count);
    const int64_t budget = MAX(qd_worker_pool_scale(pool, BUDGET), BUDGET);
    for (int32_t first = 0; first < count && !qd_worker_pool_is_stopped(pool);) {
        const int64_t left = budget - pool->spent;
        const int64_t mean = first > 0 ? MAX(pool->spent / first, 1) : 0;
        if (left <= 2 * mean)
            break;
        const int64_t affordable = first > 0 ? MAX(left / (HEADROOM * mean), 2) : FIRST_BATCH;
        const int32_t size = (int32_t)MIN(affordable, count - first);
        pool->allowance = left / size;
        run_batch(pool, first, size);
        first += size;
    }
    g_clear_pointer(&pool->done, g_free);
}

int64_t qd_worker_pool_allowance(const QdWorkerPool *pool)
{
    return pool->allowance;
}

void qd_worker_pool_fit_level(QdWorkerPool *pool, const QdLevel *level)
{
    const size_t cells = qd_rect_area(qd_level_bounds(level));
    pool->threads = MIN(pool->threads, (int32_t)(MAX_CELLS_IN_PLAY / MAX(cells, 1)));
}

bool qd_worker_pool_play(QdWorkerPool *pool, int32_t number, QdSession *session,
                         void (*watch)(const QdState *state, void *data), void *data)
{
    const QdStatus *status = qd_session_status(session);
    qd_session_limit_work(session, pool->allowance);
    while (status->tick < qd_status_ticks_in_an_hour(status) &&
           (status->tick % TICKS_BETWEEN_REPORTS != 0 || qd_worker_pool_goes_on(pool, number, 0)) &&
           qd_session_step(session, NULL))
        watch(qd_session_state(session), data);
    return !qd_session_is_over_budget(session);
}
