#include "analysis/crew.h"

#include "path/work.h"
#include "sim/replay.h"

enum {
    TICKS_BETWEEN_REPORTS = 256,
    FIRST_BATCH = 2,
    /// A batch is small enough for each of its jobs to cost this many times the mean so far.
    HEADROOM = 12,
    MAX_CELLS_IN_PLAY = 2 * QD_MOST_SIDE * QD_MOST_SIDE,
};

static const int64_t BUDGET = 20 * QD_WORK_SECOND;

struct QdCrew {
    int32_t threads, effort;
    QdProgress progress;
    GMutex mutex;
    int is_stopped, next; ///< Atomic.

    int32_t count, batch_end;
    int64_t allowance, spent;
    QdJob job;
    void *data;
    double *done, all_done;
};

QdCrew *qd_crew_new(int32_t threads, int32_t effort, const QdProgress *progress)
{
    QdCrew *crew = g_new(QdCrew, 1);
    *crew = (QdCrew){threads > 0 ? threads : (int32_t)g_get_num_processors(), effort, *progress};
    g_mutex_init(&crew->mutex);
    return crew;
}

void qd_crew_free(QdCrew *crew)
{
    g_mutex_clear(&crew->mutex);
    g_free(crew);
}

int64_t qd_crew_scale(const QdCrew *crew, int64_t usual)
{
    return MAX(usual * crew->effort / 100, 1);
}

GMutexLocker *qd_crew_lock(QdCrew *crew)
{
    return g_mutex_locker_new(&crew->mutex);
}

bool qd_crew_is_stopped(const QdCrew *crew)
{
    return g_atomic_int_get(&crew->is_stopped) != 0;
}

bool qd_crew_goes_on(QdCrew *crew, int32_t number, double done)
{
    g_mutex_lock(&crew->mutex);
    if (crew->done != NULL && done > crew->done[number]) {
        crew->all_done += (done - crew->done[number]) / crew->count;
        crew->done[number] = done;
    }
    if (crew->progress.report != NULL && !crew->progress.report(MIN(crew->all_done, 1), crew->progress.data))
        g_atomic_int_set(&crew->is_stopped, 1);
    g_mutex_unlock(&crew->mutex);
    return !qd_crew_is_stopped(crew);
}

static void *work(void *data)
{
    QdCrew *crew = data;
    for (int32_t number = g_atomic_int_add(&crew->next, 1);
         number < crew->batch_end && !qd_crew_is_stopped(crew); number = g_atomic_int_add(&crew->next, 1)) {
        const int64_t began = qd_work_done();
        crew->job(crew, number, crew->data);
        g_mutex_lock(&crew->mutex);
        crew->spent += qd_work_done() - began;
        g_mutex_unlock(&crew->mutex);
        qd_crew_goes_on(crew, number, 1);
    }
    return NULL;
}

static void run_batch(QdCrew *crew, int32_t first, int32_t count)
{
    crew->next = first;
    crew->batch_end = first + count;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (int32_t i = 1; i < MIN(crew->threads, count); i++) {
        // With fewer threads than were asked for, it only takes longer.
        GThread *thread = g_thread_try_new("analysis", work, crew, NULL);
        if (thread != NULL)
            g_ptr_array_add(others, thread);
    }
    work(crew);
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
}

// The budget is shared out between batches, from what the earlier ones cost. Sharing it as jobs end would
// make the result depend on which thread was quicker.
void qd_crew_run(QdCrew *crew, int32_t count, QdJob job, void *data)
{
    crew->count = count;
    crew->job = job;
    crew->data = data;
    crew->spent = 0;
    crew->all_done = 0;
    crew->done = g_new0(double, count);
    const int64_t budget = MAX(qd_crew_scale(crew, BUDGET), BUDGET);
    for (int32_t first = 0; first < count && !qd_crew_is_stopped(crew); first = crew->batch_end) {
        const int64_t left = budget - crew->spent;
        const int64_t mean = first > 0 ? MAX(crew->spent / first, 1) : 0;
        if (left <= 2 * mean)
            break;
        const int64_t affordable = first > 0 ? MAX(left / (HEADROOM * mean), 2) : FIRST_BATCH;
        const int32_t size = (int32_t)MIN(affordable, count - first);
        crew->allowance = left / size;
        run_batch(crew, first, size);
    }
    g_clear_pointer(&crew->done, g_free);
}

int64_t qd_crew_allowance(const QdCrew *crew)
{
    return crew->allowance;
}

void qd_crew_fit_level(QdCrew *crew, const QdLevel *level)
{
    const size_t cells = qd_rect_area(qd_level_bounds(level));
    crew->threads = MIN(crew->threads, (int32_t)(MAX_CELLS_IN_PLAY / MAX(cells, 1)));
}

bool qd_crew_play(QdCrew *crew, int32_t number, QdSession *session,
                  void (*watch)(const QdState *state, void *data), void *data)
{
    const QdStatus *status = qd_session_status(session);
    qd_session_limit_work(session, crew->allowance);
    while (status->tick < qd_status_ticks_in_an_hour(status) &&
           (status->tick % TICKS_BETWEEN_REPORTS != 0 || qd_crew_goes_on(crew, number, 0)) &&
           qd_session_step(session, NULL))
        watch(qd_session_state(session), data);
    return !qd_session_is_over_budget(session);
}
