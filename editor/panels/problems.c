#include "problems.h"

#include "base/i18n.h"
#include "images/level-images.h"
#include "sim/check.h"

enum {
    SETTLE_MILLISECONDS = 120,
    MAX_ROWS = 30,
    ROW_HEIGHT = 86,
};

typedef struct {
    QdPanel panel;
    QdCanvas *canvas;
    GtkWidget *rows, *count, *scroller, *all_clear;
    QdLevel *checked; ///< The level that `found` is about.
    QdProblems *found, *notes[QD_NOTE_SOURCES];
    guint timer;
    bool is_checking;
} List;

static void on_show(GtkWidget *button, List *list)
{
    const QdProblem *problem = g_object_get_data(G_OBJECT(button), "problem");
    qd_workbench_select_item(list->panel.bench, problem->subject);
    qd_canvas_reveal(list->canvas, problem->place);
}

static void on_fix(GtkWidget *button, List *list)
{
    const QdProblem *problem = g_object_get_data(G_OBJECT(button), "problem");
    // A problem's place and subject hold only for the level that was checked.
    if (!qd_level_equal(list->checked, qd_panel_level(&list->panel)))
        return;
    problem->fix(qd_workbench_begin(list->panel.bench), problem);
    qd_panel_commit(&list->panel, problem->fix_label);
    gtk_widget_activate_action(button, "win.focus-canvas", NULL);
}

static void add_button(List *list, GtkWidget *box, const QdProblem *problem, const char *label,
                       void (*handler)(GtkWidget *, List *))
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_object_set_data(G_OBJECT(button), "problem", (void *)problem);
    g_signal_connect(button, "clicked", G_CALLBACK(handler), list);
    gtk_box_append(GTK_BOX(box), button);
}

static void add_row(List *list, const QdProblem *problem)
{
    const bool is_error = problem->severity == QD_SEVERITY_ERROR;
    GtkWidget *icon =
        qd_named(gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic"),
                 is_error ? _("Error") : _("Warning"));
    gtk_widget_set_valign(icon, GTK_ALIGN_START);
    g_autofree char *message = qd_message_capitalise(problem->message);
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    if (!qd_rect_is_empty(problem->place))
        // Translators: a verb, on a button.
        add_button(list, buttons, problem, _("Show"), on_show);
    if (problem->fix != NULL)
        add_button(list, buttons, problem, problem->fix_label, on_fix);
    gtk_widget_set_visible(buttons, gtk_widget_get_first_child(buttons) != NULL);
    GtkWidget *text = qd_box_new(GTK_ORIENTATION_VERTICAL, 4, qd_paragraph_new(message, NULL), buttons, NULL);
    gtk_box_append(GTK_BOX(list->rows), qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, icon, text, NULL),
                                                  is_error ? "problem is-error" : "problem"));
}

static void show(List *list)
{
    qd_box_empty(list->rows);
    const QdProblems *const sources[] = {list->found, list->notes[QD_NOTES_OF_SOLUTION],
                                         list->notes[QD_NOTES_OF_FILE]};
    size_t total = 0;
    for (int severity = QD_SEVERITY_ERROR; severity >= QD_SEVERITY_WARNING; severity--) {
        for (size_t s = 0; s < G_N_ELEMENTS(sources); s++) {
            for (size_t i = 0; sources[s] != NULL && i < qd_problems_length(sources[s]); i++) {
                if (qd_problems_get(sources[s], i)->severity == (QdSeverity)severity && total++ < MAX_ROWS)
                    add_row(list, qd_problems_get(sources[s], i));
            }
        }
    }
    gtk_widget_set_visible(list->all_clear, total == 0);
    gtk_widget_set_visible(list->scroller, total > 0);
    gtk_widget_set_size_request(list->scroller, -1, total > 1 ? ROW_HEIGHT * 3 / 2 : ROW_HEIGHT);
    g_autofree char *count = g_strdup_printf("%zu", total);
    gtk_label_set_text(GTK_LABEL(list->count), total > 0 ? count : "");
}

static void check_in_thread(GTask *task, void *source, void *level, GCancellable *cancellable)
{
    QdProblems *problems = qd_problems_new();
    qd_level_check(level, problems);
    qd_level_check_images(level, &(int64_t){0}, problems);
    g_task_return_pointer(task, problems, (GDestroyNotify)qd_problems_free);
}

static void on_checked(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) root = data;
    List *list = qd_panel_of(root);
    list->is_checking = false;
    if (list->panel.is_gone)
        return;
    g_clear_pointer(&list->found, qd_problems_free);
    list->found = g_task_propagate_pointer(G_TASK(result), NULL);
    qd_level_free(list->checked);
    list->checked = qd_level_copy(g_task_get_task_data(G_TASK(result)));
    show(list);
    qd_panel_queue_refresh(&list->panel);
}

static gboolean start_check(void *data)
{
    List *list = data;
    list->timer = 0;
    list->is_checking = true;
    // The widget is not the task's source, which the worker thread might be the last to let go of.
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_checked, g_object_ref(list->panel.root));
    g_task_set_task_data(task, qd_level_copy(qd_panel_level(&list->panel)), (GDestroyNotify)qd_level_free);
    g_task_run_in_thread(task, check_in_thread);
    return G_SOURCE_REMOVE;
}

static void refresh(void *data)
{
    List *list = data;
    if (list->timer == 0 && !list->is_checking &&
        (list->checked == NULL || !qd_level_equal(list->checked, qd_panel_level(&list->panel))))
        list->timer = g_timeout_add(list->checked != NULL ? SETTLE_MILLISECONDS : 0, start_check, list);
}

static void clear(void *data)
{
    List *list = data;
    g_clear_handle_id(&list->timer, g_source_remove);
    qd_level_free(list->checked);
    g_clear_pointer(&list->found, qd_problems_free);
    for (int i = 0; i < QD_NOTE_SOURCES; i++)
        g_clear_pointer(&list->notes[i], qd_problems_free);
}

GtkWidget *qd_problem_list_new(QdWorkbench *bench, QdCanvas *canvas)
{
    GtkWidget *heading = qd_panel_heading_new(_("Problems"));
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *scroller = qd_panel_scroller_new(rows);
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, scroller, NULL);
    List *list = qd_panel_attach(root, bench, sizeof *list, refresh, clear);
    list->canvas = canvas;
    list->rows = rows;
    list->scroller = scroller;
    list->all_clear =
        qd_paragraph_new(_("None found. Press F5 to play the level."), "dim-label caption panel-hint");
    gtk_box_append(GTK_BOX(root), list->all_clear);
    list->count = qd_label_new("", "dim-label numeric");
    gtk_box_append(GTK_BOX(heading), list->count);
    return root;
}

void qd_problem_list_set_notes(GtkWidget *root, QdNoteSource source, QdProblems *notes)
{
    List *list = qd_panel_of(root);
    g_autoptr(QdProblems) old = list->notes[source];
    list->notes[source] = notes;
    if ((old != NULL && qd_problems_length(old) > 0) || (notes != NULL && qd_problems_length(notes) > 0) ||
        source == QD_NOTES_OF_FILE)
        show(list);
}
