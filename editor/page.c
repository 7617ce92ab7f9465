#include "page.h"

#include "base/i18n.h"
#include "desktop.h"
#include "dialogs.h"
#include "games/games.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "panels/navigation.h"
#include "panels/problems.h"
#include "play.h"
#include "sim/check.h"
#include "storage.h"

struct _QdPage {
    AdwBin parent;
    AdwToastOverlay *toasts;
    GtkStack *modes, *panels;
    GtkRevealer *banner;
    GtkPaned *left_pane, *right_pane;
    GtkBox *left, *middle, *right;
    GtkOverlay *stage;

    QdWorkbench *bench;
    QdSource *source;
    QdCanvas *canvas;
    GtkWidget *shelf, *problems;
    QdPlay *play; ///< Made for the first playtest.
    AdwToast *toast;
    QdSaved saved;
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

QdCanvas *qd_page_canvas(QdPage *self)
{
    return self->canvas;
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
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

void qd_page_focus(QdPage *self)
{
    if (!qd_page_is_playing(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void qd_page_keep_stamp(QdPage *self)
{
    qd_stamp_shelf_keep(self->shelf);
}

void qd_page_show_panel(QdPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->panels, name);
}

static void announce(QdPage *self)
{
    if (!qd_workbench_is_busy(self->bench))
        g_signal_emit_by_name(self, "changed");
}

bool qd_page_is_playing(QdPage *self)
{
    return self->play != NULL && gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->play);
}

void qd_page_stop_playtest(QdPage *self)
{
    if (!qd_page_is_playing(self))
        return;
    qd_play_stop(self->play);
    gtk_stack_set_visible_child_name(self->modes, "edit");
    qd_page_focus(self);
    announce(self);
}

void qd_page_playtest(QdPage *self)
{
    qd_workbench_cancel(self->bench);
    // Leaving a field puts what was typed there into the level.
    qd_page_focus(self);
    const QdLevel *level = qd_workbench_level(self->bench);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(level, problems)) {
        qd_dialog_tell_problems(GTK_WIDGET(self), _("The level cannot be played yet"), problems);
        return;
    }
    const QdSeating seating =
        self->play != NULL ? *qd_play_seating(self->play) : qd_seating_usual(qd_game_of(level));
    if (self->play == NULL) {
        self->play = g_object_new(QD_TYPE_PLAY, NULL);
        g_signal_connect_swapped(self->play, "leave", G_CALLBACK(qd_page_stop_playtest), self);
        gtk_stack_add_named(self->modes, GTK_WIDGET(self->play), "play");
    }
    gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->play));
    qd_play_start(self->play, level, &seating, QD_PLAY_PLAYTEST);
    announce(self);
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

static void save_to(GtkWidget *page, GFile *file, void *data)
{
    QdPage *self = QD_PAGE(page);
    g_autoptr(GError) error = NULL;
    const bool saved = file != NULL && qd_source_save(self->source, file, &error);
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

static void on_overwrite(GtkWidget *page, QdAnswer answer, void *data)
{
    save_to(page, answer == QD_ANSWER_DESTROY ? qd_source_file(QD_PAGE(page)->source) : NULL, NULL);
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
                              &(QdFileRequest){_("Save the Level"), _("Levels"), "xml", name, file}, save_to,
                              NULL);
    } else if (qd_source_is_stale(self->source)) {
        qd_dialog_ask(GTK_WIDGET(self),
                      &(QdQuestion){.heading = _("Overwrite the changes on disk?"),
                                    .body = _("Another program has changed this file."),
                                    .destroy = _("_Overwrite")},
                      on_overwrite, NULL);
    } else {
        save_to(GTK_WIDGET(self), file, NULL);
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
        qd_problem_list_set_notes(self->problems, g_steal_pointer(&problems));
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
    add_panel(self, qd_history_list_new(bench), "history", _("History"));
    self->problems = qd_problem_list_new(bench, self->canvas);
    gtk_box_append(self->right, qd_styled(qd_obstacle_table_new(bench), "panel-section divided"));
    gtk_box_append(self->right, qd_styled(self->problems, "panel-section divided"));
}

QdPage *qd_page_new(const QdLevel *level, GFile *file, QdDraft *draft, QdProblems *notes)
{
    QdPage *self = g_object_new(QD_TYPE_PAGE, NULL);
    g_autoptr(QdDocument) document = qd_document_new(level);
    self->bench = qd_workbench_new(document);
    self->source = qd_source_new(document, file, draft);
    lay_out(self);
    qd_problem_list_set_notes(self->problems, notes);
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
    g_object_unref(self->source);
    g_object_unref(self->bench);
    G_OBJECT_CLASS(qd_page_parent_class)->finalize(object);
}

static void qd_page_class_init(QdPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_page_finalize;
    g_signal_new("changed", QD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/page.ui");
    gtk_widget_class_bind_template_child(widget, QdPage, toasts);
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
}
