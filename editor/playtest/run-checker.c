#include "run-checker.h"

#include "base/i18n.h"
#include "level/in-place.h"
#include "level/rooms.h"
#include "sim/registry.h"
#include "sim/solve.h"

/// One run, and the latest level that it was sent to be played in.
typedef struct {
    QdLevel *level;
    GCancellable *cancellable;
    QdTrail *trail;
} Check;

struct _QdRunChecker {
    GObject parent;
    QdDocument *document;
    QdRun run;
    Check last, solution;
    QdMarks *marks;
    QdTrail *won; ///< The latest time that this solution won.
    QdVerdict verdict;
    char *unreadable; ///< Why the solution's inputs cannot be read.
    bool is_kept;
};

G_DEFINE_FINAL_TYPE(QdRunChecker, qd_run_checker, G_TYPE_OBJECT)

enum {
    PROP_HAS_RUN = 1,
    PROP_TRAIL,
    PROP_VERDICT,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct {
    QdLevel *level;
    QdRun run; ///< With no inputs, the level's solution.
    char *unreadable;
} Job;

static void free_job(void *data)
{
    Job *job = data;
    qd_level_free(job->level);
    qd_run_clear(&job->run);
    g_free(job->unreadable);
    g_free(job);
}

static void play_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (job->run.inputs == NULL && !qd_run_of_solution(job->level, &job->run, problems))
        job->unreadable =
            g_strdup(qd_problems_length(problems) > 0 ? qd_problems_get(problems, 0)->message : "");
    QdTrail *trail = job->unreadable == NULL ? qd_trail_new(job->level, &job->run, cancellable) : NULL;
    g_task_return_pointer(task, trail, trail != NULL ? (GDestroyNotify)qd_trail_free : NULL);
}

static void stop(Check *check)
{
    g_cancellable_cancel(check->cancellable);
    g_clear_object(&check->cancellable);
    g_clear_pointer(&check->level, qd_level_free);
}

static void forget(Check *check)
{
    stop(check);
    g_clear_pointer(&check->trail, qd_trail_free);
}

// A task holds no reference to its owner, which cancels it before it goes.
static void start(QdRunChecker *self, Check *check, const QdLevel *level, QdRun run, GAsyncReadyCallback done)
{
    stop(check);
    check->level = qd_level_copy(level);
    check->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, check->cancellable, done, self);
    g_task_set_task_data(task, g_memdup2(&(Job){qd_level_copy(level), run}, sizeof(Job)), free_job);
    g_task_run_in_thread(task, play_in_thread);
}

static void notify(QdRunChecker *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    g_signal_emit_by_name(self, "changed");
}

static bool was_cancelled(GAsyncResult *result)
{
    return g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)));
}

static void on_run_played(GObject *source, GAsyncResult *result, void *data)
{
    QdRunChecker *self = data;
    if (was_cancelled(result))
        return;
    g_clear_object(&self->last.cancellable);
    g_clear_pointer(&self->last.trail, qd_trail_free);
    self->last.trail = g_task_propagate_pointer(G_TASK(result), NULL);
    g_array_set_size(self->marks, 0);
    if (self->last.trail != NULL)
        qd_trail_mark(self->last.trail, QD_HUE_COOL, self->marks);
    notify(self, PROP_TRAIL);
}

static void on_solution_played(GObject *source, GAsyncResult *result, void *data)
{
    QdRunChecker *self = data;
    if (was_cancelled(result))
        return;
    const QdVerdict before = self->verdict;
    QdTrail *trail = g_task_propagate_pointer(G_TASK(result), NULL);
    g_free(self->unreadable);
    self->unreadable = g_steal_pointer(&((Job *)g_task_get_task_data(G_TASK(result)))->unreadable);
    self->verdict = trail != NULL || self->unreadable != NULL ? QD_SOLUTION_FAILS : QD_SOLUTION_UNTRIED;
    QdTrail **slot = &self->solution.trail;
    if (trail != NULL && trail->has_won) {
        self->verdict = QD_SOLUTION_WINS;
        slot = &self->won;
    } else if (trail != NULL && trail->is_cut_short) {
        self->verdict = QD_SOLUTION_UNDECIDED;
    }
    g_clear_pointer(slot, qd_trail_free);
    *slot = trail;
    notify(self, PROP_VERDICT);
    if (before == QD_SOLUTION_WINS && self->verdict == QD_SOLUTION_FAILS)
        g_signal_emit_by_name(self, "broke");
}

static void try_solution(QdRunChecker *self, const QdLevel *level)
{
    const bool is_another =
        self->solution.level == NULL || !qd_level_lists_equal(self->solution.level, level, QD_SOLUTIONS);
    if (is_another) {
        forget(&self->solution);
        g_clear_pointer(&self->won, qd_trail_free);
        self->is_kept = false;
        self->verdict = qd_level_count(level, QD_SOLUTIONS) > 0 ? QD_SOLUTION_UNTRIED : QD_NO_SOLUTION;
    }
    if (self->verdict != QD_NO_SOLUTION)
        start(self, &self->solution, level, (QdRun){0}, on_solution_played);
    else
        self->solution.level = qd_level_copy(level);
    if (is_another)
        notify(self, PROP_VERDICT);
}

// The trail follows a gesture as it goes; the verdict waits for its end.
static void follow(QdRunChecker *self)
{
    g_autoptr(QdLevel) committed = qd_document_whole(self->document);
    const QdLevel *shown = qd_document_level(self->document);
    g_autoptr(QdLevel) draft = qd_level_editing(shown) != NULL
                                   ? qd_level_copy(committed)
                                   : qd_level_with_rooms(shown, qd_document_project(self->document));
    if (self->run.inputs != NULL && (self->last.level == NULL || !qd_level_equal(self->last.level, draft)))
        start(self, &self->last, draft, qd_run_copy(&self->run), on_run_played);
    if (self->solution.level != NULL && qd_level_equal(self->solution.level, committed))
        return;
    if (self->verdict == QD_NO_SOLUTION)
        g_clear_pointer(&self->solution.level, qd_level_free);
    try_solution(self, committed);
}

void qd_run_checker_set_run(QdRunChecker *self, const QdRun *run)
{
    forget(&self->last);
    g_array_set_size(self->marks, 0);
    qd_run_clear(&self->run);
    self->run = run != NULL ? qd_run_copy(run) : (QdRun){0};
    self->is_kept = false;
    follow(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HAS_RUN]);
    notify(self, PROP_TRAIL);
}

bool qd_run_checker_has_run(QdRunChecker *self)
{
    return self->run.inputs != NULL;
}

const QdTrail *qd_run_checker_trail(QdRunChecker *self)
{
    return self->last.trail;
}

const QdMarks *qd_run_checker_marks(QdRunChecker *self)
{
    return self->marks;
}

bool qd_run_checker_can_keep_run(QdRunChecker *self)
{
    return self->last.trail != NULL && self->last.trail->has_won && !self->is_kept &&
           qd_run_is_whole(&self->run, qd_document_stored(self->document));
}

bool qd_document_store_solution(QdDocument *document, uint64_t seed, const QdInputs *inputs)
{
    qd_level_set_solution(qd_document_begin(document), seed, inputs);
    return qd_document_commit(document, C_("edit", "Store a solution"));
}

void qd_run_checker_keep_run(QdRunChecker *self)
{
    self->is_kept = qd_document_store_solution(self->document, self->run.seed, self->run.inputs);
    g_signal_emit_by_name(self, "changed");
}

QdVerdict qd_run_checker_verdict(QdRunChecker *self)
{
    return self->verdict;
}

const QdStatus *qd_run_checker_solution_status(QdRunChecker *self)
{
    return &self->won->status;
}

QdProblems *qd_run_checker_report(QdRunChecker *self)
{
    QdProblems *problems = qd_problems_new();
    if (self->verdict == QD_SOLUTION_FAILS && self->unreadable != NULL)
        // Translators: %s is the reason.
        qd_problems_warn(problems, 0, _("the stored solution can no longer be played: %s"), self->unreadable);
    else if (self->verdict == QD_SOLUTION_FAILS || self->verdict == QD_SOLUTION_UNDECIDED)
        qd_trail_report_failure(self->solution.trail, self->won, problems);
    return problems;
}

static void qd_run_checker_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdRunChecker *self = QD_RUN_CHECKER(object);
    switch (id) {
    case PROP_HAS_RUN:
        g_value_set_boolean(value, qd_run_checker_has_run(self));
        break;
    case PROP_TRAIL:
        g_value_set_pointer(value, self->last.trail);
        break;
    case PROP_VERDICT:
        g_value_set_uint(value, self->verdict);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_run_checker_finalize(GObject *object)
{
    QdRunChecker *self = QD_RUN_CHECKER(object);
    forget(&self->last);
    forget(&self->solution);
    g_clear_pointer(&self->won, qd_trail_free);
    qd_run_clear(&self->run);
    g_array_unref(self->marks);
    g_free(self->unreadable);
    g_object_unref(self->document);
    G_OBJECT_CLASS(qd_run_checker_parent_class)->finalize(object);
}

static void qd_run_checker_class_init(QdRunCheckerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_run_checker_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_run_checker_get_property;
    properties[PROP_HAS_RUN] = g_param_spec_boolean("has-run", NULL, NULL, FALSE, G_PARAM_READABLE);
    properties[PROP_TRAIL] = g_param_spec_pointer("trail", NULL, NULL, G_PARAM_READABLE);
    properties[PROP_VERDICT] =
        g_param_spec_uint("verdict", NULL, NULL, 0, QD_SOLUTION_UNDECIDED, QD_NO_SOLUTION, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_signal_new("changed", QD_TYPE_RUN_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("broke", QD_TYPE_RUN_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_run_checker_init(QdRunChecker *self)
{
    self->marks = qd_marks_new();
}

// Another level may have the same solution, and has not been broken if that fails there.
static void on_entry_changed(QdRunChecker *self)
{
    forget(&self->solution);
    qd_run_checker_set_run(self, NULL);
}

QdRunChecker *qd_run_checker_new(QdDocument *document)
{
    QdRunChecker *self = g_object_new(QD_TYPE_RUN_CHECKER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::entry", G_CALLBACK(on_entry_changed), self, G_CONNECT_SWAPPED);
    follow(self);
    return self;
}
