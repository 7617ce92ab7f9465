#include "page.h"

#include "base/error.h"
#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "document/settings.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "panels/navigation.h"
#include "panels/problems.h"
#include "playtest/test-panel.h"
#include "sim/check.h"

enum {
    REHEARSAL_MILLISECONDS = 400,
    LARGEST_REHEARSED = 256 * 256,
};

struct _QdPage {
    AdwBin parent;
    AdwToastOverlay *toasts, *page_toasts;
    GtkStack *modes, *panels;
    GtkRevealer *banner;
    GtkPaned *left_pane, *right_pane;
    GtkBox *left, *middle, *right;
    GtkOverlay *stage;

    QdWorkbench *bench;
    QdSource *source;
    QdCanvas *canvas;
    GtkWidget *shelf, *problems;
    QdPlaytest *playtest; ///< Made once the editor has nothing else to do.
    QdWorkshop *workshop; ///< Made when it is first opened.
    GtkWidget *before_playtest;
    QdRunChecker *checker;
    QdAnalyst *analyst;
    AdwToast *toast;
    QdSaved saved;
    guint rehearsal;
    int wanted_right_width; ///< Until the page has a size to measure it from.
};

G_DEFINE_FINAL_TYPE(QdPage, qd_page, ADW_TYPE_BIN)

QdWorkbench *qd_page_workbench(QdPage *self)
{
    return self->bench;
}

QdDocument *qd_page_document(QdPage *self)
{
    return qd_workbench_document(self->bench);
}

QdSource *qd_page_source(QdPage *self)
{
    return self->source;
}

QdWorkshop *qd_page_workshop(QdPage *self)
{
    return gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->workshop) ? self->workshop : NULL;
}

QdCanvas *qd_page_canvas(QdPage *self)
{
    if (qd_page_workshop(self) != NULL)
        return qd_workshop_canvas(self->workshop);
    return qd_page_is_playing(self) ? NULL : self->canvas;
}

QdWorkbench *qd_page_painting(QdPage *self)
{
    if (qd_page_workshop(self) != NULL)
        return qd_workshop_painting(self->workshop);
    return qd_page_is_playing(self) ? NULL : self->bench;
}

char *qd_page_title(QdPage *self)
{
    const char *title = qd_level_text(qd_document_committed(qd_page_document(self)), QD_TEXT_TITLE);
    if (title != NULL)
        return qd_text_excerpt(title);
    return qd_source_file(self->source) != NULL ? qd_desktop_file_name(qd_source_file(self->source))
                                                : g_strdup(_("New Level"));
}

void qd_page_notify(QdPage *self, const char *text)
{
    g_autofree char *sentence = qd_message_capitalise(text);
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    adw_toast_overlay_add_toast(qd_page_workshop(self) != NULL ? self->page_toasts : self->toasts,
                                self->toast);
}

void qd_page_focus(QdPage *self)
{
    if (qd_page_canvas(self) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(qd_page_canvas(self)));
}

void qd_page_keep_stamp(QdPage *self)
{
    qd_stamp_shelf_keep(self->shelf);
}

void qd_page_show_panel(QdPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->panels, name);
}

bool qd_page_shows_panel(QdPage *self, const char *name)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->panels), name) == 0;
}

static void announce(QdPage *self)
{
    if (!qd_workbench_is_busy(self->bench))
        g_signal_emit_by_name(self, "changed");
}

bool qd_page_is_playing(QdPage *self)
{
    return self->playtest != NULL && gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->playtest);
}

QdPlaytest *qd_page_playtester(QdPage *self)
{
    return self->playtest;
}

QdRunChecker *qd_page_run_checker(QdPage *self)
{
    return self->checker;
}

static void keep_run(QdPage *self)
{
    g_auto(QdRun) run = qd_play_run(qd_playtest_play(self->playtest));
    if (run.inputs != NULL)
        qd_run_checker_set_run(self->checker, &run);
}

void qd_page_stop_playtest(QdPage *self)
{
    if (!qd_page_is_playing(self))
        return;
    keep_run(self);
    qd_play_stop(qd_playtest_play(self->playtest));
    gtk_stack_set_visible_child(self->modes, self->before_playtest);
    qd_page_focus(self);
    announce(self);
}

QdWorkshop *qd_page_open_workshop(QdPage *self)
{
    qd_page_stop_playtest(self);
    if (self->workshop == NULL) {
        self->workshop = qd_workshop_new(self->bench);
        g_signal_connect_swapped(self->workshop, "changed", G_CALLBACK(announce), self);
        gtk_stack_add_child(self->modes, GTK_WIDGET(self->workshop));
    }
    gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->workshop));
    announce(self);
    return self->workshop;
}

void qd_page_close_workshop(QdPage *self)
{
    gtk_stack_set_visible_child_name(self->modes, "edit");
    qd_page_focus(self);
    announce(self);
}

static void draw_picture(GtkWidget *page, const char *action, GVariant *name)
{
    qd_workshop_draw(qd_page_open_workshop(QD_PAGE(page)), g_variant_get_string(name, NULL));
}

static void on_line(QdPage *self, const QdMachine *machine, int line)
{
    qd_workshop_go_to(qd_page_open_workshop(self), machine->name, machine->is_block, line);
}

static void prepare_playtest(QdPage *self)
{
    if (self->playtest != NULL)
        return;
    self->playtest = g_object_new(QD_TYPE_PLAYTEST, NULL);
    g_signal_connect_swapped(self->playtest, "leave", G_CALLBACK(qd_page_stop_playtest), self);
    g_signal_connect_swapped(qd_playtest_play(self->playtest), "ended", G_CALLBACK(keep_run), self);
    g_signal_connect_swapped(self->playtest, "line", G_CALLBACK(on_line), self);
    gtk_stack_add_named(self->modes, GTK_WIDGET(self->playtest), "play");
}

static gboolean rehearse(void *data)
{
    QdPage *self = data;
    const QdLevel *level = qd_document_committed(qd_page_document(self));
    if (qd_workbench_is_busy(self->bench))
        return G_SOURCE_CONTINUE;
    self->rehearsal = 0;
    if (self->playtest != NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        qd_rect_area(qd_level_bounds(level)) > LARGEST_REHEARSED)
        return G_SOURCE_REMOVE;
    prepare_playtest(self);
    qd_playtest_rehearse(self->playtest, level, gtk_widget_get_width(GTK_WIDGET(self)),
                         gtk_widget_get_height(GTK_WIDGET(self)));
    return G_SOURCE_REMOVE;
}

static void on_map(QdPage *self)
{
    if (self->rehearsal == 0 && self->playtest == NULL)
        self->rehearsal = g_timeout_add_full(G_PRIORITY_LOW, REHEARSAL_MILLISECONDS, rehearse, self, NULL);
}

// NULL, after saying why, when it cannot be played.
static const QdLevel *playable_level(QdPage *self)
{
    qd_workbench_cancel(self->bench);
    // Leaving a field puts what was typed there into the level.
    qd_page_focus(self);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (qd_level_is_playable(qd_workbench_level(self->bench), problems))
        return qd_workbench_level(self->bench);
    qd_dialog_tell_problems(GTK_WIDGET(self), _("The level cannot be played yet"), problems);
    return NULL;
}

void qd_page_playtest(QdPage *self, bool from_pointer)
{
    const QdLevel *level = playable_level(self);
    if (level == NULL)
        return;
    prepare_playtest(self);
    QdPoint start;
    qd_canvas_pointed_cell(self->canvas, &start);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_playtest_start(self->playtest, level, from_pointer ? &start : NULL, problems)) {
        qd_dialog_tell_problems(GTK_WIDGET(self), _("The playtest cannot start at the pointer"), problems);
        return;
    }
    if (!qd_page_is_playing(self))
        self->before_playtest = gtk_stack_get_visible_child(self->modes);
    gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->playtest));
    gtk_widget_grab_focus(GTK_WIDGET(qd_play_board(qd_playtest_play(self->playtest))));
    announce(self);
}

void qd_page_analyse(QdPage *self)
{
    const QdLevel *level = playable_level(self);
    if (level == NULL)
        return;
    qd_analyst_start(self->analyst, level);
    qd_page_show_panel(self, "test");
}

static void on_trials_changed(QdPage *self)
{
    qd_problem_list_set_notes(self->problems, QD_NOTES_OF_SOLUTION, qd_run_checker_report(self->checker));
    announce(self);
}

static void on_solution_broke(QdPage *self)
{
    if (qd_page_workshop(self) == NULL)
        qd_page_notify(self, _("That edit broke the stored solution."));
}

void qd_page_store_layout(QdPage *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self->right_pane));
    if (width == 0 || self->wanted_right_width != 0)
        return;
    g_settings_set_int(qd_settings(), "left-panel-width",
                       CLAMP(gtk_paned_get_position(self->left_pane), 1, 5000));
    g_settings_set_int(qd_settings(), "right-panel-width",
                       CLAMP(width - gtk_paned_get_position(self->right_pane), 1, 5000));
}

static gboolean place_right_divider(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdPage *self = QD_PAGE(widget);
    const int width = gtk_widget_get_width(GTK_WIDGET(self->right_pane));
    if (width == 0)
        return G_SOURCE_CONTINUE;
    if (self->wanted_right_width != 0)
        gtk_paned_set_position(self->right_pane, width - self->wanted_right_width);
    self->wanted_right_width = 0;
    return G_SOURCE_REMOVE;
}

void qd_page_restore_layout(QdPage *self)
{
    gtk_paned_set_position(self->left_pane, g_settings_get_int(qd_settings(), "left-panel-width"));
    self->wanted_right_width = g_settings_get_int(qd_settings(), "right-panel-width");
    gtk_widget_add_tick_callback(GTK_WIDGET(self), place_right_divider, NULL, NULL);
}

char *qd_page_suggest_name(QdPage *self, const char *suffix)
{
    GFile *file = qd_source_file(self->source);
    g_autofree char *title = qd_page_title(self);
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autofree char *stem = file != NULL ? qd_desktop_file_name(file) : qd_level_file_stem(lower);
    if (g_str_has_suffix(stem, QD_LEVEL_SUFFIX))
        stem[strlen(stem) - strlen(QD_LEVEL_SUFFIX)] = '\0';
    return g_strconcat(stem, suffix, NULL);
}

static void on_overwrite(GtkWidget *page, QdAnswer answer, void *data);

// NULL is the level's own file, unless another program has changed it.
static void save_to(QdPage *self, GFile *chosen)
{
    GtkWidget *page = GTK_WIDGET(self);
    GFile *file = chosen != NULL ? chosen : qd_source_file(self->source);
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProblems) notes = qd_problems_new();
    const bool saved = qd_source_save(self->source, chosen, notes, &error);
    if (g_error_matches(error, QD_ERROR, QD_ERROR_CHANGED)) {
        qd_source_look_at_disk(self->source);
        qd_dialog_ask(page,
                      &(QdQuestion){.heading = _("Overwrite the changes on disk?"),
                                    .body = _("Another program has changed this file."),
                                    .destroy = _("_Overwrite")},
                      on_overwrite, NULL);
        return;
    }
    qd_dialog_tell_notes(page, file, notes);
    if (error != NULL) {
        g_autofree char *name = qd_desktop_file_name(file);
        g_autofree char *heading = g_strdup_printf(_("Could not save “%s”"), name);
        g_autofree char *cause = qd_message_capitalise(error->message);
        g_autofree char *body = g_strdup_printf(
            "%s\n\n%s", cause,
            _("The level is still open, and no file was changed. Use Save As to put it somewhere else."));
        qd_dialog_tell(page, heading, body);
    }
    if (self->saved != NULL)
        self->saved(self, saved);
}

static void on_file_chosen(GtkWidget *page, GFile *file, void *data)
{
    QdPage *self = QD_PAGE(page);
    if (file != NULL)
        save_to(self, file);
    else if (self->saved != NULL)
        self->saved(self, false);
}

static void on_overwrite(GtkWidget *page, QdAnswer answer, void *data)
{
    on_file_chosen(page, answer == QD_ANSWER_DESTROY ? qd_source_file(QD_PAGE(page)->source) : NULL, NULL);
}

void qd_page_write_draft(QdPage *self)
{
    qd_workbench_cancel(self->bench);
    qd_page_focus(self);
    qd_source_write_draft(self->source);
}

void qd_page_save(QdPage *self, bool choose, QdSaved done)
{
    qd_workbench_cancel(self->bench);
    qd_page_focus(self);
    self->saved = done;
    GFile *file = qd_source_file(self->source);
    if (file == NULL || choose) {
        g_autofree char *name = qd_page_suggest_name(self, QD_LEVEL_SUFFIX);
        qd_dialog_choose_file(GTK_WIDGET(self),
                              &(QdFileRequest){_("Save the Level"), _("Levels"), "level.xml xml", name, file},
                              on_file_chosen, NULL);
    } else {
        save_to(self, NULL);
    }
}

static void on_source_changed(QdPage *self)
{
    gtk_revealer_set_reveal_child(self->banner, qd_source_is_stale(self->source));
    announce(self);
}

static void on_reload(QdPage *self)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_workbench_cancel(self->bench);
    qd_workbench_select_item(self->bench, 0);
    if (qd_source_reload(self->source, problems))
        qd_problem_list_set_notes(self->problems, QD_NOTES_OF_FILE, g_steal_pointer(&problems));
    else
        qd_dialog_tell_unopened(GTK_WIDGET(self), qd_source_file(self->source), problems);
    qd_page_focus(self);
}

static void on_keep(QdPage *self)
{
    qd_source_keep_ours(self->source);
    qd_page_focus(self);
}

static void add_panel(QdPage *self, GtkWidget *panel, const char *name, const char *title)
{
    gtk_stack_add_titled(self->panels, GTK_IS_SCROLLED_WINDOW(panel) ? panel : qd_panel_scroller_new(panel),
                         name, title);
}

static void lay_out(QdPage *self)
{
    QdWorkbench *bench = self->bench;
    self->shelf = qd_stamp_shelf_new(bench);
    GtkWidget *palettes = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_palette_new(bench),
                                     qd_tile_palette_new(bench), self->shelf, NULL);
    GtkWidget *scroller = qd_panel_scroller_new(qd_styled(palettes, "panel-section"));
    gtk_widget_set_vexpand(scroller, TRUE);
    gtk_box_append(self->left, scroller);
    gtk_box_append(self->left, qd_styled(qd_layer_list_new(bench), "panel-section divided"));

    self->canvas = qd_canvas_new(bench);
    gtk_overlay_set_child(self->stage, GTK_WIDGET(self->canvas));
    GtkWidget *toolbar = qd_toolbar_new(bench);
    gtk_overlay_add_overlay(self->stage, toolbar);
    gtk_overlay_set_measure_overlay(self->stage, toolbar, TRUE);
    gtk_overlay_add_overlay(self->stage, qd_minimap_new(bench, self->canvas));
    gtk_box_append(self->middle, qd_status_line_new(bench, self->canvas));

    add_panel(self, qd_inspector_new(bench), "inspector", _("Properties"));
    add_panel(self, qd_level_panel_new(bench), "level", _("Level"));
    if (qd_level_schema(qd_workbench_level(bench))->wave_columns != NULL)
        add_panel(self, qd_wave_table_new(bench), "waves", _("Waves"));
    add_panel(self, qd_test_panel_new(bench, self->canvas, self->checker, self->analyst), "test",
              C_("panel", "Test"));
    add_panel(self, qd_history_list_new(bench), "history", _("History"));
    self->problems = qd_problem_list_new(bench, self->canvas);
    gtk_box_append(self->right, qd_styled(qd_obstacle_table_new(bench), "panel-section divided"));
    gtk_box_append(self->right, qd_styled(self->problems, "panel-section divided"));
}

QdPage *qd_page_new(const QdLevel *level, const QdOrigin *origin, QdProblems *notes)
{
    QdPage *self = g_object_new(QD_TYPE_PAGE, NULL);
    g_autoptr(QdDocument) document = qd_document_new(level);
    self->bench = qd_workbench_new(document);
    self->source = qd_source_new(document, origin != NULL ? origin : &(QdOrigin){0});
    self->checker = qd_run_checker_new(document);
    self->analyst = g_object_new(QD_TYPE_ANALYST, NULL);
    lay_out(self);
    qd_problem_list_set_notes(self->problems, QD_NOTES_OF_FILE, notes);
    g_signal_connect_object(self->checker, "changed", G_CALLBACK(on_trials_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->checker, "broke", G_CALLBACK(on_solution_broke), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->bench, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->bench, "notice", G_CALLBACK(qd_page_notify), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->source, "changed", G_CALLBACK(on_source_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->source, "notice", G_CALLBACK(qd_page_notify), self, G_CONNECT_SWAPPED);
    on_source_changed(self);
    return self;
}

static void qd_page_finalize(GObject *object)
{
    QdPage *self = QD_PAGE(object);
    g_clear_weak_pointer(&self->toast);
    g_clear_handle_id(&self->rehearsal, g_source_remove);
    g_object_unref(self->analyst);
    g_object_unref(self->checker);
    g_object_unref(self->source);
    g_object_unref(self->bench);
    G_OBJECT_CLASS(qd_page_parent_class)->finalize(object);
}

static void qd_page_class_init(QdPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_page_finalize;
    g_signal_new("changed", QD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget, "page.draw-picture", "s", draw_picture);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/page.ui");
    gtk_widget_class_bind_template_child(widget, QdPage, toasts);
    gtk_widget_class_bind_template_child(widget, QdPage, page_toasts);
    gtk_widget_class_bind_template_child(widget, QdPage, modes);
    gtk_widget_class_bind_template_child(widget, QdPage, panels);
    gtk_widget_class_bind_template_child(widget, QdPage, banner);
    gtk_widget_class_bind_template_child(widget, QdPage, left_pane);
    gtk_widget_class_bind_template_child(widget, QdPage, right_pane);
    gtk_widget_class_bind_template_child(widget, QdPage, left);
    gtk_widget_class_bind_template_child(widget, QdPage, middle);
    gtk_widget_class_bind_template_child(widget, QdPage, right);
    gtk_widget_class_bind_template_child(widget, QdPage, stage);
    gtk_widget_class_bind_template_callback(widget, on_reload);
    gtk_widget_class_bind_template_callback(widget, on_keep);
}

static void qd_page_init(QdPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
}
