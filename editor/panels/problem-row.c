#include "problem-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "panel-widgets.h"

struct _QdProblemRow {
    GtkBox parent;
    GtkWidget *icon, *message, *buttons, *show, *locate, *fix, *fix_label;
    QdProblem problem;
};

G_DEFINE_FINAL_TYPE(QdProblemRow, qd_problem_row, GTK_TYPE_BOX)

static guint reveal_signal, locate_signal, fix_signal;

static void on_show(QdProblemRow *self)
{
    g_signal_emit(self, reveal_signal, 0);
}

static void on_locate(QdProblemRow *self)
{
    g_signal_emit(self, locate_signal, 0);
}

static void on_fix(QdProblemRow *self)
{
    g_signal_emit(self, fix_signal, 0);
}

const QdProblem *qd_problem_row_get(QdProblemRow *self)
{
    return &self->problem;
}

void qd_problem_row_set(QdProblemRow *self, const QdProblem *problem, bool can_locate)
{
    g_free(self->problem.message);
    self->problem = *problem;
    self->problem.message = g_strdup(problem->message);
    self->problem.wording = NULL;
    const bool is_error = problem->severity == QD_SEVERITY_ERROR;
    qd_widget_set_css_class(GTK_WIDGET(self), "is-error", is_error);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon),
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    qd_named(self->icon, is_error ? _("Error") : _("Warning"));
    g_autofree char *message = qd_problem_sentence(problem);
    qd_label_show(self->message, message);
    if (problem->fix != NULL) {
        qd_label_show(self->fix_label, problem->fix_label);
        qd_named(self->fix, problem->fix_label);
    }
    gtk_widget_set_visible(self->fix, problem->fix != NULL);
    gtk_widget_set_visible(self->show, !qd_rect_is_empty(problem->place));
    gtk_widget_set_visible(self->locate, can_locate);
    gtk_widget_set_visible(self->buttons,
                           can_locate || problem->fix != NULL || !qd_rect_is_empty(problem->place));
}

static void qd_problem_row_finalize(GObject *object)
{
    QdProblemRow *self = QD_PROBLEM_ROW(object);
    g_free(self->problem.message);
    G_OBJECT_CLASS(qd_problem_row_parent_class)->finalize(object);
}

static void qd_problem_row_class_init(QdProblemRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_problem_row_finalize;
    reveal_signal =
        g_signal_new("reveal", QD_TYPE_PROBLEM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    locate_signal =
        g_signal_new("locate", QD_TYPE_PROBLEM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    fix_signal =
        g_signal_new("fix", QD_TYPE_PROBLEM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "problem-row.ui");
    gtk_widget_class_bind_template_child(widget, QdProblemRow, icon);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, message);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, buttons);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, show);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, locate);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, fix);
    gtk_widget_class_bind_template_child(widget, QdProblemRow, fix_label);
    gtk_widget_class_bind_template_callback(widget, on_show);
    gtk_widget_class_bind_template_callback(widget, on_locate);
    gtk_widget_class_bind_template_callback(widget, on_fix);
}

static void qd_problem_row_init(QdProblemRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
