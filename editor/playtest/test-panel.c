#include "test-panel.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/settings.h"
#include "draw-marks.h"
#include "finding-item.h"
#include "finding-row.h"
#include "panels/model-box.h"
#include "panels/panel-heading.h"
#include "panels/panel-widgets.h"
#include "sim/medals.h"

struct _QdTestPanel {
    GtkBox parent;
    GtkWidget *run, *run_buttons, *solution, *solution_buttons, *show_failure;
    GtkWidget *analysis, *working, *progress, *stale, *charts, *legend, *keep_found, *use_medals;
    QdModelBox *findings;
    QdWorkbench *bench;
    QdCanvas *canvas;
    QdRunChecker *checker;
    QdAnalyst *analyst;
    QdRect failure; ///< Where the solution fails; may be empty.
};

G_DEFINE_FINAL_TYPE(QdTestPanel, qd_test_panel, GTK_TYPE_BOX)

static const QdLevel *level_of(const QdTestPanel *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

static char *describe_run(const QdTestPanel *self)
{
    const QdTrail *trail = qd_run_checker_trail(self->checker);
    if (trail == NULL)
        return g_strdup(
            qd_run_checker_has_run(self->checker)
                ? _("It is played again as soon as the level can be.")
                : _("After a playtest, your run stays on the canvas, and is played again after each edit."));
    g_autofree char *time = qd_time_text(qd_status_time(&trail->status), trail->status.ticks_per_second);
    // Translators: here and below, %s is a time, such as 0:12.50.
    const char *format =
        trail->status.over ? _("These inputs lose after %s.") : _("These inputs have not won after %s.");
    g_autofree char *outcome = g_strdup_printf(trail->has_won ? _("These inputs win in %s.") : format, time);
    g_autofree char *deaths = g_strdup_printf(
        qd_plural("%d death is marked.", "%d deaths are marked.", trail->deaths), trail->deaths);
    return g_strjoin(" ", outcome, trail->deaths > 0 ? deaths : NULL, NULL);
}

static void show_run(QdTestPanel *self)
{
    g_autofree char *text = describe_run(self);
    qd_label_show(self->run, text);
}

static void show_solution(QdTestPanel *self)
{
    const QdVerdict verdict = qd_run_checker_verdict(self->checker);
    g_autoptr(QdProblems) report = qd_run_checker_report(self->checker);
    g_autofree char *text = NULL;
    self->failure = qd_problems_length(report) > 0 ? qd_problems_get(report, 0)->place : (QdRect){0};
    if (verdict == QD_SOLUTION_WINS) {
        const QdStatus *status = qd_run_checker_solution_status(self->checker);
        g_autofree char *time = qd_time_text(qd_status_time(status), status->ticks_per_second);
        text = g_strdup_printf(_("Cleared: the stored solution wins in %s."), time);
    } else if (qd_problems_length(report) > 0) {
        text = qd_problem_sentence(qd_problems_get(report, 0));
    } else {
        text =
            g_strdup(verdict == QD_NO_SOLUTION
                         ? _("Not cleared yet. Win a playtest from the start, and keep it as the solution.")
                         : _("The stored solution has not been tried in this level yet."));
    }
    qd_label_show(self->solution, text);
    gtk_widget_set_visible(self->solution_buttons, verdict != QD_NO_SOLUTION);
    gtk_widget_set_visible(self->show_failure, !qd_rect_is_empty(self->failure));
}

static void on_show_failure(QdTestPanel *self)
{
    qd_canvas_reveal(self->canvas, self->failure);
}

static GtkWidget *create_finding_row(void *item, void *canvas)
{
    return qd_finding_row_new(qd_finding_item_finding(item), canvas);
}

static bool has_proposed_medals(const QdLevel *level, const QdAnalysis *analysis)
{
    for (QdMedal medal = QD_BRONZE_MEDAL; medal <= QD_GOLD_MEDAL; medal++) {
        if (qd_level_medal_time(level, medal) != qd_medal_propose(medal, analysis->milliseconds) * 1000)
            return false;
    }
    return true;
}

// Whether the analysis still describes the level, and so whether its win may be kept.
static void show_relevance(QdTestPanel *self)
{
    const QdAnalysis *analysis = qd_analyst_result(self->analyst);
    g_autoptr(QdLevel) whole =
        analysis != NULL ? qd_document_whole(qd_workbench_document(self->bench)) : NULL;
    const bool is_current = analysis != NULL && qd_analyst_is_about(self->analyst, whole);
    gtk_widget_set_visible(self->use_medals,
                           is_current && analysis->milliseconds > 0 && !has_proposed_medals(whole, analysis));
    gtk_widget_set_visible(self->analysis, qd_level_can_be_analysed(level_of(self)));
    gtk_widget_set_visible(self->stale, analysis != NULL && !is_current);
    gtk_widget_set_visible(self->keep_found, is_current && analysis->solution != NULL &&
                                                 qd_run_checker_verdict(self->checker) != QD_SOLUTION_WINS);
}

static void on_chart_selected(QdTestPanel *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->charts));
    if (index != GTK_INVALID_LIST_POSITION)
        qd_analyst_choose_chart(self->analyst, index);
}

static void show_chart(QdTestPanel *self)
{
    const QdAnalysis *analysis = qd_analyst_result(self->analyst);
    const QdChart *chart = qd_analyst_chart(self->analyst);
    gtk_widget_set_visible(self->charts, analysis != NULL);
    gtk_widget_set_visible(self->legend, chart != NULL);
    if (analysis == NULL)
        return;
    qd_label_show(self->legend, chart != NULL ? chart->legend : "");
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < analysis->charts->len; i++)
        g_ptr_array_add(labels, (char *)((const QdChart *)analysis->charts->pdata[i])->label);
    g_ptr_array_add(labels, _("No picture"));
    g_signal_handlers_block_by_func(self->charts, on_chart_selected, self);
    qd_drop_down_show(self->charts, labels, qd_analyst_chosen_chart(self->analyst));
    g_signal_handlers_unblock_by_func(self->charts, on_chart_selected, self);
}

static void on_cancel(QdTestPanel *self)
{
    qd_analyst_stop(self->analyst);
}

static void on_keep_found(QdTestPanel *self)
{
    const QdAnalysis *analysis = qd_analyst_result(self->analyst);
    qd_workbench_cancel(self->bench);
    qd_document_store_solution(qd_workbench_document(self->bench), analysis->solution_seed,
                               analysis->solution);
}

static void on_use_medals(QdTestPanel *self)
{
    qd_level_propose_medals(qd_workbench_begin(self->bench), qd_analyst_result(self->analyst)->milliseconds);
    qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Set the medal times"));
}

static void annotate(QdTestPanel *self, const QdFrame *frame, const QdCamera *camera)
{
    // A picture shows only beside the panel that explains it.
    if (qd_analyst_chart(self->analyst) != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)))
        qd_draw_chart(frame, camera, level_of(self), qd_analyst_chart(self->analyst),
                      qd_analyst_result(self->analyst)->bounds);
    if (!g_settings_get_boolean(qd_settings(), "trail"))
        return;
    if (qd_run_checker_trail(self->checker) != NULL) {
        qd_draw_ghosts(frame, camera, qd_run_checker_trail(self->checker));
        qd_draw_marks(frame, camera, qd_run_checker_marks(self->checker));
    }
    if (qd_rect_is_empty(self->failure))
        return;
    g_autoptr(QdMarks) marks = qd_marks_new();
    const QdPoint centre = qd_fine_centre((QdPoint){self->failure.x, self->failure.y});
    qd_mark_spot(marks, QD_MARK_RING, QD_HUE_BAD, centre, QD_FINE * 2 / 3);
    qd_mark_label(marks, QD_HUE_BAD, (QdPoint){centre.x, centre.y - QD_FINE}, "%s",
                  qd_run_checker_verdict(self->checker) == QD_SOLUTION_FAILS
                      ? _("The solution fails here")
                      : _("The solution may fail here"));
    qd_draw_marks(frame, camera, marks);
}

static void redraw_canvas(QdTestPanel *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void qd_test_panel_finalize(GObject *object)
{
    QdTestPanel *self = QD_TEST_PANEL(object);
    g_clear_object(&self->analyst);
    g_clear_object(&self->checker);
    g_clear_object(&self->canvas);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_test_panel_parent_class)->finalize(object);
}

static void qd_test_panel_class_init(QdTestPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_test_panel_finalize;
    g_type_ensure(QD_TYPE_MODEL_BOX);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/playtest/test-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, run);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, run_buttons);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, solution);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, solution_buttons);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, show_failure);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, analysis);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, working);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, stale);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, charts);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, legend);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, keep_found);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, use_medals);
    gtk_widget_class_bind_template_child(widget_class, QdTestPanel, findings);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
    gtk_widget_class_bind_template_callback(widget_class, on_chart_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_keep_found);
    gtk_widget_class_bind_template_callback(widget_class, on_use_medals);
    gtk_widget_class_bind_template_callback(widget_class, on_show_failure);
}

static void qd_test_panel_init(QdTestPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void bind_checker(QdTestPanel *self)
{
    g_object_bind_property(self->checker, "has-run", self->run_buttons, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(self->checker, "notify::trail", G_CALLBACK(show_run), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->checker, "notify::verdict", G_CALLBACK(show_solution), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->checker, "notify::verdict", G_CALLBACK(show_relevance), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->checker, "changed", G_CALLBACK(redraw_canvas), self, G_CONNECT_SWAPPED);
    show_run(self);
    show_solution(self);
}

static void bind_analyst(QdTestPanel *self)
{
    g_object_bind_property(self->analyst, "busy", self->working, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->analyst, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(self->analyst, "notify::result", G_CALLBACK(show_relevance), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->analyst, "notify::chart", G_CALLBACK(show_chart), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->analyst, "notify::chart", G_CALLBACK(redraw_canvas), self,
                            G_CONNECT_SWAPPED);
    qd_model_box_bind(self->findings, qd_analyst_findings(self->analyst), create_finding_row, self->canvas);
    show_relevance(self);
    show_chart(self);
}

GtkWidget *qd_test_panel_new(QdWorkbench *bench, QdCanvas *canvas, QdRunChecker *checker, QdAnalyst *analyst)
{
    QdTestPanel *self = g_object_new(QD_TYPE_TEST_PANEL, NULL);
    self->bench = g_object_ref(bench);
    self->canvas = g_object_ref(canvas);
    self->checker = g_object_ref(checker);
    self->analyst = g_object_ref(analyst);
    bind_checker(self);
    bind_analyst(self);
    g_signal_connect_object(bench, "settled", G_CALLBACK(show_relevance), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::trail", G_CALLBACK(redraw_canvas), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(redraw_canvas), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(redraw_canvas), NULL);
    return GTK_WIDGET(self);
}
