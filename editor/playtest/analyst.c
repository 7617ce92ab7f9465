#include "analyst.h"

#include <gio/gio.h>

enum {
    PROGRESS_MILLISECONDS = 150,
    PROGRESS_STEPS = 1000,
};

typedef struct {
    QdLevel *level;
    GCancellable *cancellable;
    int progress; ///< Atomic.
} Job;

struct _QdAnalyst {
    GObject parent;
    Job *job; ///< The task's, while it runs.
    guint timer;
    QdLevel *level;
    QdAnalysis *result;
    guint chart;
};

G_DEFINE_FINAL_TYPE(QdAnalyst, qd_analyst, G_TYPE_OBJECT)

static void free_job(void *data)
{
    Job *job = data;
    qd_level_free(job->level);
    g_object_unref(job->cancellable);
    g_free(job);
}

static bool note_progress(double done, void *data)
{
    Job *job = data;
    g_atomic_int_set(&job->progress, (int)(done * PROGRESS_STEPS));
    return !g_cancellable_is_cancelled(job->cancellable);
}

static void analyse_in_thread(GTask *task, void *source, void *job, GCancellable *cancellable)
{
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(0, 100, &(QdProgress){note_progress, job});
    QdAnalysis *analysis = qd_level_analyse(((Job *)job)->level, pool);
    g_task_return_pointer(task, analysis, analysis != NULL ? (GDestroyNotify)qd_analysis_free : NULL);
}

static void let_go(QdAnalyst *self)
{
    if (self->job != NULL)
        g_cancellable_cancel(self->job->cancellable);
    self->job = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
}

// The task holds no reference to the analyst, which cancels it before it goes.
static void on_analysed(GObject *source, GAsyncResult *result, void *data)
{
    QdAnalyst *self = data;
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    g_clear_pointer(&self->result, qd_analysis_free);
    qd_level_free(self->level);
    self->result = g_task_propagate_pointer(G_TASK(result), NULL);
    self->level = g_steal_pointer(&self->job->level);
    self->chart = self->chart < self->result->charts->len ? self->chart : 0;
    qd_analyst_stop(self);
}

static gboolean announce_progress(void *self)
{
    g_signal_emit_by_name(self, "progress");
    return G_SOURCE_CONTINUE;
}

static QdLevel *without_solution(const QdLevel *level)
{
    QdLevel *copy = qd_level_copy(level);
    qd_level_clear(copy, QD_SOLUTIONS);
    return copy;
}

void qd_analyst_start(QdAnalyst *self, const QdLevel *level)
{
    let_go(self);
    self->job = g_memdup2(&(Job){without_solution(level), g_cancellable_new()}, sizeof(Job));
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, announce_progress, self);
    g_autoptr(GTask) task = g_task_new(NULL, self->job->cancellable, on_analysed, self);
    g_task_set_task_data(task, self->job, free_job);
    g_task_run_in_thread(task, analyse_in_thread);
    g_signal_emit_by_name(self, "changed");
}

void qd_analyst_stop(QdAnalyst *self)
{
    let_go(self);
    g_signal_emit_by_name(self, "changed");
}

bool qd_analyst_is_busy(QdAnalyst *self)
{
    return self->job != NULL;
}

double qd_analyst_progress(QdAnalyst *self)
{
    return self->job != NULL ? (double)g_atomic_int_get(&self->job->progress) / PROGRESS_STEPS : 0;
}

const QdAnalysis *qd_analyst_result(QdAnalyst *self)
{
    return self->result;
}

bool qd_analyst_is_about(QdAnalyst *self, const QdLevel *level)
{
    g_autoptr(QdLevel) plain = without_solution(level);
    return self->level != NULL && qd_level_equal(self->level, plain);
}

void qd_analyst_choose_chart(QdAnalyst *self, guint index)
{
    self->chart = index;
    g_signal_emit_by_name(self, "changed");
}

guint qd_analyst_chosen_chart(QdAnalyst *self)
{
    return self->chart;
}

const QdChart *qd_analyst_chart(QdAnalyst *self)
{
    return self->result != NULL && self->chart < self->result->charts->len
               ? self->result->charts->pdata[self->chart]
               : NULL;
}

static void qd_analyst_finalize(GObject *object)
{
    QdAnalyst *self = QD_ANALYST(object);
    let_go(self);
    g_clear_pointer(&self->result, qd_analysis_free);
    qd_level_free(self->level);
    G_OBJECT_CLASS(qd_analyst_parent_class)->finalize(object);
}

static void qd_analyst_class_init(QdAnalystClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_analyst_finalize;
    g_signal_new("changed", QD_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("progress", QD_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_analyst_init(QdAnalyst *self)
{
}
