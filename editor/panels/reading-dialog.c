#include "reading-dialog.h"

#include "base/i18n.h"
#include "common/dialogs.h"

enum {
    PATIENCE_MILLISECONDS = 500,
    DIALOG_WIDTH = 360,
    SPINNER_SIZE = 32,
};

typedef struct {
    const QdBackgroundJob *job;
    void *data;
    GtkWidget *parent; ///< Weak, as is the dialog.
    GtkWindow *dialog;
    guint timer;
    bool is_given_up;
} Reading;

static gboolean on_closed(Reading *reading)
{
    reading->is_given_up = true;
    return FALSE;
}

static gboolean show_dialog(void *data)
{
    Reading *reading = data;
    reading->timer = 0;
    if (reading->parent == NULL || gtk_widget_get_root(reading->parent) == NULL)
        return G_SOURCE_REMOVE;
    GtkWidget *spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", SPINNER_SIZE,
                                      "margin-top", SPINNER_SIZE, "margin-bottom", SPINNER_SIZE, NULL);
    g_set_weak_pointer(&reading->dialog, qd_dialog_new(reading->parent, _("Reading the File…"), spinner));
    gtk_window_set_default_size(reading->dialog, DIALOG_WIDTH, -1);
    g_signal_connect_swapped(reading->dialog, "close-request", G_CALLBACK(on_closed), reading);
    gtk_window_present(reading->dialog);
    return G_SOURCE_REMOVE;
}

static void end_dialog(Reading *reading)
{
    GtkWindow *dialog = reading->dialog;
    g_clear_handle_id(&reading->timer, g_source_remove);
    g_clear_weak_pointer(&reading->dialog);
    if (dialog == NULL)
        return;
    g_signal_handlers_disconnect_by_data(dialog, reading);
    gtk_window_destroy(dialog);
}

static void work(void *data)
{
    const Reading *reading = data;
    reading->job->work(reading->data);
}

static void finish(GtkWidget *parent, void *data)
{
    Reading *reading = data;
    end_dialog(reading);
    if (!reading->is_given_up && gtk_widget_get_root(parent) != NULL)
        reading->job->done(parent, reading->data);
}

static void free_reading(void *data)
{
    g_autofree Reading *reading = data;
    end_dialog(reading);
    g_clear_weak_pointer(&reading->parent);
    reading->job->destroy(reading->data);
}

void qd_reading_dialog_run(GtkWidget *parent, const QdBackgroundJob *job, void *data)
{
    static const QdBackgroundJob READ = {work, finish, free_reading};
    Reading *reading = g_memdup2(&(Reading){job, data}, sizeof *reading);
    g_set_weak_pointer(&reading->parent, parent);
    reading->timer = g_timeout_add(PATIENCE_MILLISECONDS, show_dialog, reading);
    qd_background_run(parent, &READ, reading);
}
