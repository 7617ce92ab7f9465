#include "problems.h"

#include "clips.h"
#include "common/labels.h"
#include "edit/lost-files.h"
#include "images/level-images.h"
#include "level-sound.h"
#include "level/rooms.h"
#include "locate-file.h"
#include "model-box.h"
#include "opaque-check.h"
#include "problem-row.h"
#include "sim/check.h"

enum {
    SETTLE_MILLISECONDS = 120,
    MAX_ROWS = 30,
};

struct _QdProblemList {
    QdWorkbenchPanel parent;
    QdModelBox *rows;
    GtkWidget *count, *scroller, *all_clear;
    GtkStringList *messages; ///< A row lasts as long as its message.
    QdCanvas *canvas;
    QdLevel *checked; ///< The level that `found` is about.
    QdProblems *found, *notes[QD_NOTE_SOURCES];
    guint check_source;
    GCancellable *check; ///< While one is running.
};

G_DEFINE_FINAL_TYPE(QdProblemList, qd_problem_list, QD_TYPE_WORKBENCH_PANEL)

static void on_reveal(QdProblemList *self, QdProblemRow *row)
{
    const QdProblem *problem = qd_problem_row_get(row);
    qd_workbench_select_item(qd_workbench_panel_bench(self), problem->subject);
    qd_canvas_reveal(self->canvas, problem->place);
}

static void on_locate(QdProblemList *self, QdProblemRow *row)
{
    qd_locate_file(GTK_WIDGET(self), qd_workbench_panel_bench(self), qd_problem_row_get(row)->subject);
}

static void on_fix(QdProblemList *self, QdProblemRow *row)
{
    const QdProblem *problem = qd_problem_row_get(row);
    // A problem's place and subject hold only for the level that was checked.
    if (self->checked == NULL || !qd_level_equal(self->checked, qd_workbench_panel_level(self)))
        return;
    problem->fix(qd_workbench_begin(qd_workbench_panel_bench(self)), problem);
    qd_document_commit(qd_workbench_panel_document(self), problem->fix_label);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static GtkWidget *create_row(void *message, void *self)
{
    GtkWidget *row = g_object_new(QD_TYPE_PROBLEM_ROW, NULL);
    g_signal_connect_object(row, "reveal", G_CALLBACK(on_reveal), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "locate", G_CALLBACK(on_locate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "fix", G_CALLBACK(on_fix), self, G_CONNECT_SWAPPED);
    return row;
}

// Errors first.
static GPtrArray *all_problems(QdProblemList *self)
{
    const QdProblems *const sources[] = {self->found, self->notes[QD_NOTES_OF_SOLUTION],
                                         self->notes[QD_NOTES_OF_FILE]};
    GPtrArray *problems = g_ptr_array_new();
    for (int severity = QD_SEVERITY_ERROR; severity >= QD_SEVERITY_WARNING; severity--) {
        for (size_t s = 0; s < G_N_ELEMENTS(sources); s++) {
            for (size_t i = 0; sources[s] != NULL && i < qd_problems_length(sources[s]); i++) {
                if (qd_problems_get(sources[s], i)->severity == (QdSeverity)severity)
                    g_ptr_array_add(problems, (void *)qd_problems_get(sources[s], i));
            }
        }
    }
    return problems;
}

static void show_problems(QdProblemList *self)
{
    g_autoptr(GPtrArray) problems = all_problems(self);
    const guint total = problems->len;
    g_autoptr(GPtrArray) messages = g_ptr_array_new();
    for (guint i = 0; i < MIN(total, MAX_ROWS); i++)
        g_ptr_array_add(messages, ((const QdProblem *)problems->pdata[i])->message);
    qd_string_list_update(self->messages, messages);
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    for (guint i = 0; i < messages->len; i++, row = gtk_widget_get_next_sibling(row)) {
        const QdProblem *problem = problems->pdata[i];
        qd_problem_row_set(QD_PROBLEM_ROW(row), problem,
                           problem->fix == NULL && self->checked != NULL &&
                               qd_level_find_file(self->checked, problem->subject) != NULL);
    }
    gtk_widget_set_visible(self->all_clear, total == 0);
    gtk_widget_set_visible(self->scroller, total > 0);
    g_autofree char *count = g_strdup_printf("%u", total);
    qd_label_show(self->count, total > 0 ? count : "");
}

static void check_in_thread(GTask *task, void *source, void *level, GCancellable *cancellable)
{
    QdProblems *problems = qd_problems_new();
    qd_level_check(level, problems);
    qd_level_check_images(level, &(int64_t){0}, problems);
    qd_level_check_opaque_tiles(level, problems);
    qd_level_check_sound_names(level, problems);
    qd_level_check_clips(level, problems);
    g_task_return_pointer(task, problems, (GDestroyNotify)qd_problems_free);
}

static void on_checked(GObject *source, GAsyncResult *result, void *data)
{
    // NULL when disposing of the list has cancelled the check, and `data` may be freed.
    QdProblems *found = g_task_propagate_pointer(G_TASK(result), NULL);
    if (found == NULL)
        return;
    QdProblemList *self = data;
    g_clear_object(&self->check);
    g_clear_pointer(&self->found, qd_problems_free);
    self->found = found;
    qd_level_free(self->checked);
    self->checked = qd_level_copy(g_task_get_task_data(G_TASK(result)));
    show_problems(self);
    // The level may have changed meanwhile.
    qd_workbench_panel_queue_update(self);
}

static QdLevel *whole_level(QdProblemList *self)
{
    return qd_level_with_rooms(qd_workbench_panel_level(self),
                               qd_document_project(qd_workbench_document(qd_workbench_panel_bench(self))));
}

static gboolean start_check(void *data)
{
    QdProblemList *self = data;
    self->check_source = 0;
    self->check = g_cancellable_new();
    // The widget is not the task's source, which the worker thread might be the last to let go of.
    g_autoptr(GTask) task = g_task_new(NULL, self->check, on_checked, self);
    g_task_set_task_data(task, whole_level(self), (GDestroyNotify)qd_level_free);
    g_task_run_in_thread(task, check_in_thread);
    return G_SOURCE_REMOVE;
}

static void qd_problem_list_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdProblemList *self = QD_PROBLEM_LIST(panel);
    if (self->check_source != 0 || self->check != NULL)
        return;
    g_autoptr(QdLevel) whole = whole_level(self);
    if (self->checked == NULL || !qd_level_equal(self->checked, whole))
        self->check_source =
            g_timeout_add(self->checked != NULL ? SETTLE_MILLISECONDS : 0, start_check, self);
}

void qd_problem_list_set_notes(GtkWidget *list, QdNoteSource source, QdProblems *notes)
{
    QdProblemList *self = QD_PROBLEM_LIST(list);
    g_clear_pointer(&self->notes[source], qd_problems_free);
    self->notes[source] = notes;
    show_problems(self);
}

static void qd_problem_list_dispose(GObject *object)
{
    QdProblemList *self = QD_PROBLEM_LIST(object);
    g_clear_handle_id(&self->check_source, g_source_remove);
    g_cancellable_cancel(self->check);
    g_clear_object(&self->check);
    g_clear_object(&self->canvas);
    g_clear_object(&self->messages);
    g_clear_pointer(&self->checked, qd_level_free);
    g_clear_pointer(&self->found, qd_problems_free);
    for (int i = 0; i < QD_NOTE_SOURCES; i++)
        g_clear_pointer(&self->notes[i], qd_problems_free);
    G_OBJECT_CLASS(qd_problem_list_parent_class)->dispose(object);
}

static void qd_problem_list_class_init(QdProblemListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_problem_list_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_problem_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "problems.ui");
    gtk_widget_class_bind_template_child(widget, QdProblemList, rows);
    gtk_widget_class_bind_template_child(widget, QdProblemList, count);
    gtk_widget_class_bind_template_child(widget, QdProblemList, scroller);
    gtk_widget_class_bind_template_child(widget, QdProblemList, all_clear);
}

static void qd_problem_list_init(QdProblemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->messages = gtk_string_list_new(NULL);
    qd_model_box_bind(self->rows, G_LIST_MODEL(self->messages), create_row, self);
}

GtkWidget *qd_problem_list_new(QdWorkbench *bench, QdCanvas *canvas)
{
    QdProblemList *self = g_object_new(QD_TYPE_PROBLEM_LIST, "workbench", bench, NULL);
    self->canvas = g_object_ref(canvas);
    return GTK_WIDGET(self);
}
