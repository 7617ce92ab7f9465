#include "test-panel.h"

#include "base/i18n.h"
#include "document/settings.h"
#include "mark-paint.h"
#include "panels/panel.h"

typedef struct {
    QdPanel panel;
    QdCanvas *canvas;
    QdRunChecker *checker;
    QdAnalyst *analyst;
    GtkWidget *run, *run_buttons, *solution, *solution_buttons, *show_failure;
    GtkWidget *analysis, *start, *working, *progress, *hint, *stale, *charts, *legend, *findings, *keep_found;
    const QdAnalysis *shown;
    QdRect failure;
} Panel;

static char *describe_run(const Panel *self)
{
    const QdTrail *trail = qd_run_checker_trail(self->checker);
    if (trail == NULL)
        return g_strdup(
            qd_run_checker_has_run(self->checker)
                ? _("It is played again as soon as the level can be.")
                : _("After a playtest, your run stays on the canvas, and is played again after each edit."));
    g_autofree char *time = qd_time_text(trail->status.tick, trail->status.ticks_per_second);
    // Translators: here and below, %s is a time, such as 0:12.50.
    const char *format =
        trail->status.over ? _("These inputs lose after %s.") : _("These inputs have not won after %s.");
    g_autofree char *outcome = g_strdup_printf(trail->has_won ? _("These inputs win in %s.") : format, time);
    g_autofree char *deaths = g_strdup_printf(
        qd_plural("%d death is marked.", "%d deaths are marked.", trail->deaths), trail->deaths);
    return g_strjoin(" ", outcome, trail->deaths > 0 ? deaths : NULL, NULL);
}

static void show_solution(Panel *self)
{
    const QdVerdict verdict = qd_run_checker_verdict(self->checker);
    g_autoptr(QdProblems) report = qd_run_checker_report(self->checker);
    g_autofree char *text = NULL;
    self->failure = qd_problems_length(report) > 0 ? qd_problems_get(report, 0)->place : (QdRect){0};
    if (verdict == QD_SOLUTION_WINS) {
        const QdStatus *status = qd_run_checker_solution_status(self->checker);
        g_autofree char *time = qd_time_text(status->tick, status->ticks_per_second);
        text = g_strdup_printf(_("Cleared: the stored solution wins in %s."), time);
    } else if (qd_problems_length(report) > 0) {
        text = qd_message_capitalise(qd_problems_get(report, 0)->message);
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

static void on_show_failure(Panel *self)
{
    qd_canvas_reveal(self->canvas, self->failure);
}

static void on_show_finding(GtkWidget *button, Panel *self)
{
    qd_canvas_reveal(self->canvas, *(const QdRect *)g_object_get_data(G_OBJECT(button), "place"));
}

static GtkWidget *finding_new(Panel *self, const QdFinding *finding)
{
    const bool is_warning = finding->weight == QD_FINDING_WARNING;
    GtkWidget *text = qd_paragraph_new(finding->message, NULL);
    GtkWidget *row =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, text, NULL), is_warning ? "problem" : "finding");
    gtk_widget_set_hexpand(text, TRUE);
    if (is_warning) {
        GtkWidget *icon = qd_named(gtk_image_new_from_icon_name("dialog-warning-symbolic"), _("Warning"));
        gtk_widget_set_valign(icon, GTK_ALIGN_START);
        gtk_box_prepend(GTK_BOX(row), icon);
    }
    if (!qd_rect_is_empty(finding->place)) {
        GtkWidget *button = qd_icon_button_new("find-location-symbolic", _("Show"), NULL);
        gtk_widget_set_valign(button, GTK_ALIGN_START);
        g_object_set_data_full(G_OBJECT(button), "place", g_memdup2(&finding->place, sizeof finding->place),
                               g_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_show_finding), self);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

static void list_result(Panel *self, const QdAnalysis *analysis)
{
    qd_box_empty(self->findings);
    for (guint i = 0; i < analysis->findings->len; i++)
        gtk_box_append(GTK_BOX(self->findings),
                       finding_new(self, &g_array_index(analysis->findings, QdFinding, i)));
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (guint i = 0; i < analysis->charts->len; i++)
        gtk_string_list_append(labels, ((const QdChart *)analysis->charts->pdata[i])->label);
    gtk_string_list_append(labels, _("No picture"));
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->charts), G_LIST_MODEL(labels));
}

static void show_analysis(Panel *self)
{
    const QdAnalysis *analysis = qd_analyst_result(self->analyst);
    const QdChart *chart = qd_analyst_chart(self->analyst);
    const bool is_busy = qd_analyst_is_busy(self->analyst);
    const bool is_current = qd_analyst_is_about(self->analyst, qd_panel_level(&self->panel));
    // A new result may have the address of the one before, but there was work in between.
    if (analysis != NULL && analysis != self->shown && !is_busy)
        list_result(self, analysis);
    self->shown = is_busy ? NULL : analysis;
    gtk_widget_set_visible(self->analysis, qd_level_can_be_analysed(qd_panel_level(&self->panel)));
    gtk_widget_set_visible(self->start, !is_busy);
    gtk_widget_set_visible(self->working, is_busy);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), qd_analyst_progress(self->analyst));
    gtk_widget_set_visible(self->hint, analysis == NULL);
    gtk_widget_set_visible(self->stale, analysis != NULL && !is_current);
    gtk_widget_set_visible(self->charts, analysis != NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->charts), qd_analyst_chosen_chart(self->analyst));
    gtk_widget_set_visible(self->legend, chart != NULL);
    qd_label_show(self->legend, chart != NULL ? chart->legend : "");
    gtk_widget_set_visible(self->keep_found, analysis != NULL && is_current && analysis->solution != NULL &&
                                                 qd_run_checker_verdict(self->checker) != QD_SOLUTION_WINS);
}

static void refresh(void *data)
{
    Panel *self = data;
    g_autofree char *run = describe_run(self);
    qd_label_show(self->run, run);
    gtk_widget_set_visible(self->run_buttons, qd_run_checker_has_run(self->checker));
    show_solution(self);
    show_analysis(self);
}

static void on_chart_chosen(Panel *self)
{
    if (!self->panel.is_refreshing)
        qd_analyst_choose_chart(self->analyst, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->charts)));
}

static void on_keep_found(Panel *self)
{
    const QdAnalysis *analysis = qd_analyst_result(self->analyst);
    qd_workbench_cancel(self->panel.bench);
    qd_document_store_solution(qd_workbench_document(self->panel.bench), analysis->solution_seed,
                               analysis->solution);
}

static void annotate(GtkWidget *root, const QdFrame *frame, const QdCamera *camera)
{
    const Panel *self = qd_panel_of(root);
    // A picture shows only beside the panel that explains it.
    if (qd_analyst_chart(self->analyst) != NULL && gtk_widget_get_mapped(root))
        qd_paint_chart(frame, camera, qd_panel_level(&self->panel), qd_analyst_chart(self->analyst),
                       qd_analyst_result(self->analyst)->bounds);
    if (!g_settings_get_boolean(qd_settings(), "trail"))
        return;
    if (qd_run_checker_trail(self->checker) != NULL) {
        qd_paint_ghosts(frame, camera, qd_run_checker_trail(self->checker));
        qd_paint_marks(frame, camera, qd_run_checker_marks(self->checker));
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
    qd_paint_marks(frame, camera, marks);
}

static GtkWidget *button_new(const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "halign", GTK_ALIGN_START, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    return qd_styled(button, "small-button");
}

static GtkWidget *analysis_section_new(Panel *self)
{
    GtkWidget *heading = qd_panel_heading_new(_("Analysis"));
    self->start = button_new(_("Analyse"), "win.analyse");
    self->progress =
        qd_named(g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
                 _("Analysis"));
    GtkWidget *cancel = button_new(_("Cancel"), NULL);
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(qd_analyst_stop), self->analyst);
    self->working = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, self->progress, cancel, NULL);
    self->hint = qd_paragraph_new(
        _("Bots play the level many times while you go on editing, and report what they find."),
        "dim-label caption");
    self->stale = qd_paragraph_new(_("The level has changed since this analysis."), "warning caption");
    self->charts = qd_named(gtk_drop_down_new(NULL, NULL), _("Picture on the canvas"));
    g_signal_connect_swapped(self->charts, "notify::selected", G_CALLBACK(on_chart_chosen), self);
    self->legend = qd_paragraph_new("", "dim-label caption");
    self->findings = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->keep_found = button_new(_("Keep the Bots’ Win as the Solution"), NULL);
    g_signal_connect_swapped(self->keep_found, "clicked", G_CALLBACK(on_keep_found), self);
    gtk_box_append(GTK_BOX(heading), self->start);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 6, heading, self->working, self->hint, self->stale,
                      self->charts, self->legend, self->findings, self->keep_found, NULL);
}

static void clear(void *data)
{
    g_object_unref(((Panel *)data)->checker);
    g_object_unref(((Panel *)data)->analyst);
}

GtkWidget *qd_test_panel_new(QdWorkbench *bench, QdCanvas *canvas, QdRunChecker *checker, QdAnalyst *analyst)
{
    GtkWidget *root = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "panel-content test-panel");
    Panel *self = qd_panel_attach(root, bench, sizeof *self, refresh, clear);
    self->canvas = canvas;
    self->checker = g_object_ref(checker);
    self->analyst = g_object_ref(analyst);
    self->run = qd_paragraph_new("", NULL);
    self->run_buttons =
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, button_new(_("Keep as the Solution"), "win.keep-solution"),
                   button_new(_("Forget"), "win.forget-run"), NULL);
    self->solution = qd_paragraph_new("", NULL);
    self->show_failure = button_new(_("Show"), NULL);
    g_signal_connect_swapped(self->show_failure, "clicked", G_CALLBACK(on_show_failure), self);
    self->solution_buttons = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->show_failure,
                                        button_new(_("Show Its Trail"), "win.trace-solution"),
                                        button_new(_("Remove"), "win.remove-solution"), NULL);
    self->analysis = analysis_section_new(self);
    GtkWidget *const parts[] = {self->analysis,        qd_panel_heading_new(_("Last Run")), self->run,
                                self->run_buttons,     qd_panel_heading_new(_("Solution")), self->solution,
                                self->solution_buttons};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(root), parts[i]);
    qd_panel_follow(&self->panel, checker, "changed");
    qd_panel_follow(&self->panel, analyst, "changed");
    qd_panel_follow(&self->panel, analyst, "progress");
    g_signal_connect_object(canvas, "annotate", G_CALLBACK(annotate), root, G_CONNECT_SWAPPED);
    g_signal_connect_object(root, "map", G_CALLBACK(gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(root, "unmap", G_CALLBACK(gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "changed", G_CALLBACK(gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(analyst, "changed", G_CALLBACK(gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::trail", G_CALLBACK(gtk_widget_queue_draw), canvas,
                            G_CONNECT_SWAPPED);
    return root;
}
