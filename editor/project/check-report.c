#include "check-report.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/project-story.h"
#include "level/rooms.h"
#include "panels/panel-widgets.h"
#include "panels/problem-row.h"

#define OF_PROJECT G_MAXUINT

typedef struct {
    guint entry; ///< An index, or OF_PROJECT.
    const QdProblem *problem;
} Line;

struct _QdCheckReport {
    AdwWindow parent;
    GtkWidget *summary, *uncleared, *progress;
    GtkStringList *positions;
    QdProjectChecker *checker;
    GArray *lines;
    GPtrArray *held; ///< The lists that the lines point into.
};

G_DEFINE_FINAL_TYPE(QdCheckReport, qd_check_report, ADW_TYPE_WINDOW)

static guint reveal_signal;

static const QdProject *project_of(const QdCheckReport *self)
{
    return qd_document_project(qd_project_checker_document(self->checker));
}

static void add_lines(QdCheckReport *self, guint entry, const QdProblems *problems)
{
    if (problems == NULL)
        return;
    g_ptr_array_add(self->held, qd_problems_ref(problems));
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        const Line line = {entry, qd_problems_get(problems, i)};
        g_array_append_val(self->lines, line);
    }
}

static void show_uncleared(QdCheckReport *self, const GArray *uncleared)
{
    g_autofree char *text = uncleared->len > 0 ? qd_uncleared_format(uncleared) : NULL;
    qd_label_show(self->uncleared, text != NULL ? text : _("Every level has a stored solution that wins."));
}

static void update(QdCheckReport *self)
{
    const QdProject *project = project_of(self);
    const bool is_busy = qd_project_checker_is_busy(self->checker);
    guint pending = 0;
    g_object_get(self->checker, "pending", &pending, NULL);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  1 - (double)pending / (double)qd_project_length(project));
    gtk_widget_set_visible(self->progress, is_busy);
    gtk_widget_set_visible(self->uncleared, !is_busy);
    qd_positions_resize(self->positions, 0);
    g_array_set_size(self->lines, 0);
    g_ptr_array_set_size(self->held, 0);
    if (is_busy) {
        qd_label_show(self->summary, _("Checking…"));
        return;
    }
    g_autoptr(GArray) uncleared = g_array_new(FALSE, FALSE, sizeof(guint));
    add_lines(self, OF_PROJECT, qd_project_checker_own_problems(self->checker));
    for (guint i = 0; i < qd_project_length(project); i++) {
        const QdEntryResult result = qd_project_checker_result(self->checker, qd_project_entry(project, i));
        add_lines(self, i, result.problems);
        if (result.verdict != QD_SOLUTION_WINS && !qd_entry_is_room(qd_project_entry(project, i)))
            g_array_append_val(uncleared, i);
    }
    const size_t count = self->lines->len;
    g_autofree char *summary = g_strdup_printf(qd_plural("%zu problem", "%zu problems", count), count);
    qd_label_show(self->summary, count > 0 ? summary : _("No problems"));
    show_uncleared(self, uncleared);
    qd_positions_resize(self->positions, count);
}

static void reveal(QdCheckReport *self, guint position)
{
    const Line line = g_array_index(self->lines, Line, position);
    if (line.entry == OF_PROJECT)
        return;
    g_signal_emit(self, reveal_signal, 0, line.entry, line.problem);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_show(GtkListItem *item, GtkWidget *row)
{
    reveal(QD_CHECK_REPORT(gtk_widget_get_root(row)), gtk_list_item_get_position(item));
}

static void set_up_row(QdCheckReport *self, GtkListItem *item)
{
    GtkWidget *heading = qd_label_new("", "heading");
    GtkWidget *row = g_object_new(QD_TYPE_PROBLEM_ROW, NULL);
    g_object_set(heading, "ellipsize", PANGO_ELLIPSIZE_END, "margin-top", 8, NULL);
    g_signal_connect_object(row, "reveal", G_CALLBACK(on_show), item, G_CONNECT_SWAPPED);
    gtk_list_item_set_child(item, qd_box_new(GTK_ORIENTATION_VERTICAL, 6, heading, row, NULL));
}

static void bind_row(QdCheckReport *self, GtkListItem *item)
{
    const guint position = gtk_list_item_get_position(item);
    const Line *line = &g_array_index(self->lines, Line, position);
    GtkWidget *box = gtk_list_item_get_child(item);
    g_autofree char *title =
        line->entry != OF_PROJECT ? qd_entry_title(qd_project_entry(project_of(self), line->entry)) : NULL;
    g_autofree char *heading = title != NULL ? g_strdup_printf(C_("level", "%u. %s"), line->entry + 1, title)
                                             : g_strdup(_("The project"));
    qd_label_show(gtk_widget_get_first_child(box), heading);
    gtk_widget_set_visible(gtk_widget_get_first_child(box), position == 0 || line[-1].entry != line->entry);
    // A remedy is offered in the level itself, where it can be seen.
    QdProblem problem = *line->problem;
    problem.fix = NULL;
    problem.place = line->entry != OF_PROJECT ? (QdRect){0, 0, 1, 1} : (QdRect){0};
    qd_problem_row_set(QD_PROBLEM_ROW(gtk_widget_get_last_child(box)), &problem, false);
    g_autofree char *sentence = qd_problem_sentence(&problem);
    g_autofree char *spoken = g_strdup_printf("%s – %s", heading, sentence);
    qd_named(gtk_widget_get_parent(box), spoken);
}

GtkWindow *qd_check_report_new(GtkWindow *parent, QdProjectChecker *checker)
{
    QdCheckReport *self = g_object_new(QD_TYPE_CHECK_REPORT, "transient-for", parent, NULL);
    self->checker = g_object_ref(checker);
    g_signal_connect_object(checker, "notify::pending", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WINDOW(self);
}

static void qd_check_report_finalize(GObject *object)
{
    QdCheckReport *self = QD_CHECK_REPORT(object);
    g_clear_object(&self->checker);
    g_array_unref(self->lines);
    g_ptr_array_unref(self->held);
    G_OBJECT_CLASS(qd_check_report_parent_class)->finalize(object);
}

static void qd_check_report_class_init(QdCheckReportClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_check_report_finalize;
    reveal_signal = g_signal_new("reveal", QD_TYPE_CHECK_REPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/check-report.ui");
    gtk_widget_class_bind_template_child(widget, QdCheckReport, summary);
    gtk_widget_class_bind_template_child(widget, QdCheckReport, uncleared);
    gtk_widget_class_bind_template_child(widget, QdCheckReport, progress);
    gtk_widget_class_bind_template_child(widget, QdCheckReport, positions);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
    gtk_widget_class_bind_template_callback(widget, reveal);
}

static void qd_check_report_init(QdCheckReport *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->held = g_ptr_array_new_with_free_func((GDestroyNotify)qd_problems_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
