#include "analyst.h"

#include "finding-item.h"
#include "sim/medals.h"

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
    GListStore *findings;
    guint chart;
};

G_DEFINE_FINAL_TYPE(QdAnalyst, qd_analyst, G_TYPE_OBJECT)

enum {
    PROP_BUSY = 1,
    PROP_PROGRESS,
    PROP_RESULT,
    PROP_CHART,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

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

static void cancel_job(QdAnalyst *self)
{
    if (self->job != NULL)
        g_cancellable_cancel(self->job->cancellable);
    self->job = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void list_findings(QdAnalyst *self)
{
    const GArray *findings = self->result->findings;
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < findings->len; i++)
        g_ptr_array_add(items, qd_finding_item_new(&g_array_index(findings, QdFinding, i)));
    g_list_store_splice(self->findings, 0, g_list_model_get_n_items(G_LIST_MODEL(self->findings)),
                        items->pdata, items->len);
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
    list_findings(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RESULT]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHART]);
}

static gboolean notify_progress(void *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
    return G_SOURCE_CONTINUE;
}

// An analysis gives the solution and the medals, and does not depend on them.
static QdLevel *without_results(const QdLevel *level)
{
    QdLevel *copy = qd_level_copy(level);
    for (QdMedal medal = QD_BRONZE_MEDAL; medal <= QD_GOLD_MEDAL; medal++) {
        if (qd_item_has(qd_level_get(copy, QD_SETTINGS, 0), qd_medal_setting(medal)))
            qd_item_unset(qd_level_edit(copy, QD_SETTINGS, 0), qd_medal_setting(medal));
    }
    qd_level_clear(copy, QD_SOLUTIONS);
    return copy;
}

void qd_analyst_start(QdAnalyst *self, const QdLevel *level)
{
    cancel_job(self);
    self->job = g_memdup2(&(Job){without_results(level), g_cancellable_new()}, sizeof(Job));
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, notify_progress, self);
    g_autoptr(GTask) task = g_task_new(NULL, self->job->cancellable, on_analysed, self);
    g_task_set_task_data(task, self->job, free_job);
    g_task_run_in_thread(task, analyse_in_thread);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
}

void qd_analyst_stop(QdAnalyst *self)
{
    cancel_job(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
}

void qd_analyst_forget(QdAnalyst *self)
{
    qd_analyst_stop(self);
    g_list_store_remove_all(self->findings);
    g_clear_pointer(&self->result, qd_analysis_free);
    g_clear_pointer(&self->level, qd_level_free);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RESULT]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHART]);
}

GListModel *qd_analyst_findings(QdAnalyst *self)
{
    return G_LIST_MODEL(self->findings);
}

static double progress_of(QdAnalyst *self)
{
    return self->job != NULL ? (double)g_atomic_int_get(&self->job->progress) / PROGRESS_STEPS : 0;
}

const QdAnalysis *qd_analyst_result(QdAnalyst *self)
{
    return self->result;
}

bool qd_analyst_is_about(QdAnalyst *self, const QdLevel *level)
{
    g_autoptr(QdLevel) plain = without_results(level);
    return self->level != NULL && qd_level_equal(self->level, plain);
}

void qd_analyst_choose_chart(QdAnalyst *self, guint index)
{
    self->chart = index;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHART]);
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

static void qd_analyst_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdAnalyst *self = QD_ANALYST(object);
    switch (id) {
    case PROP_BUSY:
        g_value_set_boolean(value, self->job != NULL);
        break;
    case PROP_PROGRESS:
        g_value_set_double(value, progress_of(self));
        break;
    case PROP_RESULT:
        g_value_set_pointer(value, self->result);
        break;
    case PROP_CHART:
        g_value_set_uint(value, self->chart);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_analyst_finalize(GObject *object)
{
    QdAnalyst *self = QD_ANALYST(object);
    cancel_job(self);
    g_clear_pointer(&self->result, qd_analysis_free);
    g_clear_object(&self->findings);
    qd_level_free(self->level);
    G_OBJECT_CLASS(qd_analyst_parent_class)->finalize(object);
}

static void qd_analyst_class_init(QdAnalystClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_analyst_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_analyst_get_property;
    properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
    properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0, G_PARAM_READABLE);
    properties[PROP_RESULT] = g_param_spec_pointer("result", NULL, NULL, G_PARAM_READABLE);
    properties[PROP_CHART] = g_param_spec_uint("chart", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_analyst_init(QdAnalyst *self)
{
    self->findings = g_list_store_new(QD_TYPE_FINDING_ITEM);
}
