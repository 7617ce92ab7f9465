#include "checker.h"

#include "base/i18n.h"
#include "edit/project-story.h"
#include "level/rooms.h"

enum {
    /// Typing in a shared script changes every level with each key.
    SETTLE_MILLISECONDS = 300
};

typedef struct {
    QdItem *entry; ///< As it was checked.
    QdLevel *won;  ///< The level when its solution last won, or NULL.
    QdVerdict verdict;
    QdProblems *problems;
    bool is_playable;
} Result;

struct _QdProjectChecker {
    GObject parent;
    QdDocument *document;
    QdProject *seen;      ///< The project that is being checked.
    QdProject *whole;     ///< The same, with each level's rooms.
    QdProblems *shared;   ///< What is wrong in its own file.
    bool is_shared_stale; ///< That is about an earlier state.
    GHashTable *results;  ///< By the entries' keys.
    GArray *queue;        ///< Indexes (guint), the next one last.
    char *cause;          ///< The shared thing that has changed since all was last checked, or NULL.
    GHashTable *broken;   ///< The keys of the levels that have gone wrong since.
    GCancellable *job;    ///< While one is running.
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdProjectChecker, qd_project_checker, G_TYPE_OBJECT)

static GParamSpec *pending_property;
static guint checked_signal, broke_signal;

static void free_result(void *data)
{
    g_autofree Result *result = data;
    qd_item_unref(result->entry);
    qd_level_free(result->won);
    qd_problems_free(result->problems);
}

static Result *result_of(const QdProjectChecker *self, const QdEntry *entry)
{
    return g_hash_table_lookup(self->results, GUINT_TO_POINTER(entry->item.key));
}

// An entry that was only moved on the map holds the same level.
static bool is_about(const Result *result, const QdEntry *entry)
{
    const QdEntry *checked = result != NULL ? (const QdEntry *)result->entry : NULL;
    return checked == entry ||
           (checked != NULL && checked->problems == entry->problems &&
            (checked->level != NULL && entry->level != NULL ? qd_level_equal(checked->level, entry->level)
                                                            : checked->level == entry->level));
}

// A result is about a level with its rooms.
static bool is_current(const QdProjectChecker *self, const Result *result, const QdEntry *entry)
{
    if (entry->level == NULL || !qd_level_leads_elsewhere(entry->level))
        return is_about(result, entry);
    g_autoptr(QdLevel) whole = qd_level_with_rooms(entry->level, self->seen);
    return is_about(result, &(QdEntry){.level = whole, .problems = entry->problems});
}

QdEntryResult qd_project_checker_result(QdProjectChecker *self, const QdEntry *entry)
{
    const Result *result = result_of(self, entry);
    return result != NULL ? (QdEntryResult){result->verdict, result->problems, result->is_playable,
                                            is_current(self, result, entry)}
                          : (QdEntryResult){QD_SOLUTION_UNTRIED};
}

const QdProblems *qd_project_checker_own_problems(QdProjectChecker *self)
{
    return self->shared;
}

bool qd_project_checker_is_busy(QdProjectChecker *self)
{
    return self->timer != 0 || self->job != NULL;
}

QdDocument *qd_project_checker_document(QdProjectChecker *self)
{
    return self->document;
}

/// For an entry; or, without one, for the project's own file.
typedef struct {
    QdProject *project;
    QdProblems *shared;
    Result *result;
} Job;

static void free_job(void *data)
{
    g_autofree Job *job = data;
    qd_project_free(job->project);
    qd_problems_free(job->shared);
    g_clear_pointer(&job->result, free_result);
}

static void run_job(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Job *job = data;
    Result *result = job->result;
    if (result == NULL) {
        qd_project_check(job->project, job->shared);
    } else {
        const QdEntry *entry = (const QdEntry *)result->entry;
        result->is_playable = qd_entry_check(entry, job->shared, result->problems);
        result->verdict = result->is_playable ? qd_level_try_solution(entry->level, result->won, cancellable,
                                                                      result->problems)
                                              : QD_SOLUTION_UNTRIED;
    }
    g_task_return_boolean(task, TRUE);
}

static bool has_gone_wrong(const Result *before, const Result *now)
{
    return (before->verdict == QD_SOLUTION_WINS && now->verdict != QD_SOLUTION_WINS &&
            now->verdict != QD_NO_SOLUTION) ||
           (before->is_playable && !now->is_playable);
}

// Takes the result.
static void keep(QdProjectChecker *self, Result *result)
{
    const QdEntry *entry = (const QdEntry *)result->entry;
    const Result *before = result_of(self, entry);
    void *key = GUINT_TO_POINTER(entry->item.key);
    if (result->verdict == QD_SOLUTION_WINS) {
        qd_level_free(result->won);
        result->won = qd_level_copy(entry->level);
        g_hash_table_remove(self->broken, key);
    }
    if (self->cause != NULL && before != NULL && has_gone_wrong(before, result))
        g_hash_table_add(self->broken, key);
    g_hash_table_insert(self->results, key, result);
}

static void tell_what_broke(QdProjectChecker *self)
{
    g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < qd_project_length(self->seen); i++) {
        if (g_hash_table_contains(self->broken, GUINT_TO_POINTER(qd_project_entry(self->seen, i)->item.key)))
            g_array_append_val(indexes, i);
    }
    g_autofree char *cause = g_steal_pointer(&self->cause);
    g_hash_table_remove_all(self->broken);
    if (indexes->len == 0)
        return;
    g_autofree char *numbers = qd_level_numbers_format(indexes);
    // Translators: something that a project's levels share, such as an enemy; and their numbers, such as "2
    // and 5".
    g_autofree char *text = g_strdup_printf(
        qd_plural("Changing “%s” broke level %s.", "Changing “%s” broke levels %s.", indexes->len), cause,
        numbers);
    g_signal_emit(self, broke_signal, 0, text);
}

static void go_on(QdProjectChecker *self);

// A task holds no reference to its owner, which cancels it before it goes.
static void on_job_done(GObject *source, GAsyncResult *task, void *data)
{
    if (!g_task_propagate_boolean(G_TASK(task), NULL))
        return;
    QdProjectChecker *self = data;
    Job *job = g_task_get_task_data(G_TASK(task));
    const uint32_t key = job->result != NULL ? job->result->entry->key : 0;
    g_clear_object(&self->job);
    if (job->result != NULL) {
        keep(self, g_steal_pointer(&job->result));
        g_array_set_size(self->queue, self->queue->len - 1);
    } else {
        g_clear_pointer(&self->shared, qd_problems_free);
        self->shared = qd_problems_ref(job->shared);
        self->is_shared_stale = false;
    }
    go_on(self);
    g_signal_emit(self, checked_signal, 0, key);
}

// One at a time, which leaves the other cores to the designer.
static void go_on(QdProjectChecker *self)
{
    if (self->is_shared_stale || self->queue->len > 0) {
        Job job = {qd_project_copy(self->seen),
                   self->is_shared_stale ? qd_problems_new() : qd_problems_ref(self->shared)};
        if (!self->is_shared_stale) {
            const QdEntry *entry =
                qd_project_entry(self->whole, g_array_index(self->queue, guint, self->queue->len - 1));
            const Result *before = result_of(self, entry);
            job.result = g_new(Result, 1);
            *job.result = (Result){qd_item_ref(&entry->item),
                                   before != NULL && before->won != NULL ? qd_level_copy(before->won) : NULL,
                                   .problems = qd_problems_new()};
        }
        self->job = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->job, on_job_done, self);
        g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
        g_task_run_in_thread(task, run_job);
    } else {
        tell_what_broke(self);
    }
    g_object_notify_by_pspec(G_OBJECT(self), pending_property);
}

static gboolean start(void *data)
{
    QdProjectChecker *self = data;
    const guint shown = (guint)qd_document_entry_index(self->document);
    self->timer = 0;
    qd_project_free(self->whole);
    self->whole = qd_project_with_rooms(self->seen);
    g_array_set_size(self->queue, 0);
    // The level in view is the first.
    for (guint i = (guint)qd_project_length(self->seen) + 1; i-- > 0;) {
        const guint index = i > 0 ? i - 1 : shown;
        const QdEntry *entry = qd_project_entry(self->whole, index);
        if ((i == 0 || index != shown) && !is_about(result_of(self, entry), entry))
            g_array_append_val(self->queue, index);
    }
    go_on(self);
    return G_SOURCE_REMOVE;
}

static void stop(QdProjectChecker *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
}

static void on_document_changed(QdProjectChecker *self)
{
    const QdProject *project = qd_document_project(self->document);
    if (self->seen != NULL && qd_level_equal(qd_project_library(self->seen), qd_project_library(project)))
        return;
    char *cause = self->seen != NULL ? qd_project_name_change(self->seen, project) : NULL;
    if (cause != NULL) {
        g_free(self->cause);
        self->cause = cause;
    }
    stop(self);
    qd_project_free(self->seen);
    self->seen = qd_project_copy(project);
    self->is_shared_stale = true;
    self->timer = g_timeout_add_full(G_PRIORITY_LOW, SETTLE_MILLISECONDS, start, self, NULL);
}

QdProjectChecker *qd_project_checker_new(QdDocument *document)
{
    QdProjectChecker *self = g_object_new(QD_TYPE_PROJECT_CHECKER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    on_document_changed(self);
    return self;
}

static void qd_project_checker_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint(value, QD_PROJECT_CHECKER(object)->queue->len);
}

static void qd_project_checker_finalize(GObject *object)
{
    QdProjectChecker *self = QD_PROJECT_CHECKER(object);
    stop(self);
    g_object_unref(self->document);
    qd_project_free(self->seen);
    qd_project_free(self->whole);
    g_clear_pointer(&self->shared, qd_problems_free);
    g_hash_table_unref(self->results);
    g_hash_table_unref(self->broken);
    g_array_unref(self->queue);
    g_free(self->cause);
    G_OBJECT_CLASS(qd_project_checker_parent_class)->finalize(object);
}

static void qd_project_checker_class_init(QdProjectCheckerClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_project_checker_get_property;
    G_OBJECT_CLASS(class)->finalize = qd_project_checker_finalize;
    pending_property = g_param_spec_uint("pending", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, pending_property);
    checked_signal = g_signal_new("checked", QD_TYPE_PROJECT_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
    broke_signal = g_signal_new("broke", QD_TYPE_PROJECT_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qd_project_checker_init(QdProjectChecker *self)
{
    self->results = g_hash_table_new_full(NULL, NULL, NULL, free_result);
    self->broken = g_hash_table_new(NULL, NULL);
    self->queue = g_array_new(FALSE, FALSE, sizeof(guint));
}
