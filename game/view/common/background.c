#include "background.h"

enum {
    WAIT_MICROSECONDS = 100000
};

typedef struct {
    const QdBackgroundJob *job;
    void *data;
    GtkWidget *owner;      ///< A weak pointer.
    GAsyncQueue *finished; ///< Gets an item when the work is over.
} Run;

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Run *run = data;
    run->job->work(run->data);
    g_async_queue_push(run->finished, run);
    g_task_return_boolean(task, TRUE);
}

static void deliver(Run *run)
{
    g_autoptr(GtkWidget) owner = run->owner != NULL ? g_object_ref(run->owner) : NULL;
    g_clear_weak_pointer(&run->owner);
    if (owner != NULL && run->job->done != NULL)
        run->job->done(owner, run->data);
}

static void on_finished(GObject *source, GAsyncResult *result, void *data)
{
    g_autofree Run *run = data;
    deliver(run);
    run->job->destroy(run->data);
    g_async_queue_unref(run->finished);
    g_application_release(g_application_get_default());
}

bool qd_background_run(GtkWidget *owner, const QdBackgroundJob *job, void *data)
{
    Run *run = g_memdup2(&(Run){job, data, .finished = g_async_queue_new()}, sizeof *run);
    g_set_weak_pointer(&run->owner, owner);
    // The work may be writing files, so the program outlives its last window until that is over.
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, run);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work);
    if (g_async_queue_timeout_pop(run->finished, WAIT_MICROSECONDS) == NULL)
        return false;
    deliver(run);
    return true;
}
