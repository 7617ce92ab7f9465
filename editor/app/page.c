#include "page.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/message.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "document/settings.h"
#include "level/id.h"
#include "level/query.h"
#include "page-covering.h"
#include "page-private.h"
#include "panels/typing.h"

G_DEFINE_FINAL_TYPE(QdPage, qd_page, ADW_TYPE_BIN)

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
    PROP_PLAYING,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

enum {
    SIGNAL_CHANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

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

QdEditView *qd_page_edit_view(QdPage *self)
{
    return self->edit_view;
}

QdWorkshop *qd_page_workshop(QdPage *self)
{
    return gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->workshop) ? self->workshop : NULL;
}

QdCanvas *qd_page_canvas(QdPage *self)
{
    if (qd_page_workshop(self) != NULL)
        return qd_workshop_canvas(self->workshop);
    return qd_page_is_playing(self) || qd_page_shows_map(self) ? NULL : qd_edit_view_canvas(self->edit_view);
}

QdWorkbench *qd_page_painting(QdPage *self)
{
    if (qd_page_workshop(self) != NULL)
        return qd_workshop_painting(self->workshop);
    return qd_page_is_playing(self) || qd_page_shows_map(self) ? NULL : self->bench;
}

char *qd_page_level_title(QdPage *self)
{
    return qd_page_shown_entry(self) != NULL ? qd_entry_title(qd_page_shown_entry(self))
                                             : qd_page_title(self);
}

char *qd_page_title(QdPage *self)
{
    const QdProject *project = qd_document_project(qd_page_document(self));
    const char *title = qd_level_text(project != NULL ? qd_project_library(project)
                                                      : qd_document_committed(qd_page_document(self)),
                                      QD_TEXT_TITLE);
    if (title != NULL)
        return qd_text_excerpt(title);
    return qd_source_file(self->source) != NULL
               ? qd_desktop_file_name(qd_source_file(self->source))
               : g_strdup(project != NULL ? _("New Project") : _("New Level"));
}

void qd_page_show_toast(QdPage *self, const char *text, const char *button, const char *action)
{
    g_autofree char *sentence = qd_message_sentence(text);
    // A toast's own title is one line, and the canvas beside a project's panels is too narrow for that.
    GtkWidget *title = gtk_label_new(sentence);
    g_object_set(title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                 button != NULL ? 36 : 44, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                 "margin-top", 3, "margin-bottom", 3, NULL);
    gtk_widget_add_css_class(title, "heading");
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    g_set_weak_pointer(&self->toast, adw_toast_new(""));
    adw_toast_set_custom_title(self->toast, title);
    adw_toast_set_button_label(self->toast, button);
    adw_toast_set_detailed_action_name(self->toast, action);
    if (!gtk_widget_get_child_visible(GTK_WIDGET(self->edit_view)) && !qd_page_is_playing(self))
        adw_toast_overlay_add_toast(self->toasts, self->toast);
    else
        qd_edit_view_add_toast(self->edit_view, self->toast);
}

void qd_page_notify(QdPage *self, const char *text)
{
    qd_page_show_toast(self, text, NULL, NULL);
}

void qd_page_focus(QdPage *self)
{
    if (qd_page_canvas(self) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(qd_page_canvas(self)));
    else if (qd_page_shows_map(self))
        qd_map_editor_focus(self->map);
}

void qd_page_finish_input(QdPage *self)
{
    qd_workbench_cancel(self->bench);
    qd_typing_apply(GTK_WIDGET(self));
}

static char *format_title(QdPage *self)
{
    g_autofree char *title = qd_page_title(self);
    return g_strconcat(qd_document_is_modified(qd_page_document(self)) ? "• " : "", title, NULL);
}

static char *format_subtitle(QdPage *self)
{
    const QdLevel *level = qd_document_committed(qd_page_document(self));
    const bool is_cleared = qd_run_checker_verdict(self->checker) == QD_SOLUTION_WINS;
    // Translators: a game and a level's size, such as "Blast, 15 × 13". A cleared level has a solution
    // that wins.
    g_autofree char *facts = g_strdup_printf(is_cleared ? _("%s, %d × %d, cleared ✓") : _("%s, %d × %d"),
                                             qd_schema_label(qd_level_schema(level)),
                                             qd_level_bounds(level).width, qd_level_bounds(level).height);
    g_autofree char *title = qd_page_level_title(self);
    return qd_page_shown_entry(self) != NULL ? g_strdup_printf("%s – %s", title, facts)
                                             : g_steal_pointer(&facts);
}

// Takes `text`.
static void set_text(QdPage *self, guint property, char **field, char *text)
{
    g_autofree char *old = *field;
    *field = text;
    if (g_strcmp0(old, text) != 0)
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

void qd_page_announce(QdPage *self)
{
    if (qd_workbench_is_busy(self->bench))
        return;
    set_text(self, PROP_TITLE, &self->title, format_title(self));
    set_text(self, PROP_SUBTITLE, &self->subtitle, format_subtitle(self));
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

static void on_mode_changed(QdPage *self)
{
    qd_page_show_sidebar(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
}

QdRunChecker *qd_page_run_checker(QdPage *self)
{
    return self->checker;
}

QdWorkshop *qd_page_open_workshop(QdPage *self)
{
    qd_page_stop_playtest(self);
    if (self->workshop == NULL) {
        self->workshop = qd_workshop_new(self->bench);
        g_signal_connect_object(self->workshop, "changed", G_CALLBACK(qd_page_announce), self,
                                G_CONNECT_SWAPPED);
        gtk_stack_add_child(self->modes, GTK_WIDGET(self->workshop));
    }
    gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->workshop));
    qd_page_announce(self);
    return self->workshop;
}

void qd_page_close_workshop(QdPage *self)
{
    gtk_stack_set_visible_child_name(self->modes, "edit");
    qd_page_focus(self);
    qd_page_announce(self);
}

void qd_page_name_block(QdPage *self, gunichar symbol)
{
    if (qd_page_workshop(self) != NULL)
        qd_page_close_workshop(self);
    qd_workbench_select_item(self->bench, 0);
    qd_workbench_choose_block(self->bench, symbol);
    qd_edit_view_focus_block_name(self->edit_view);
}

static void name_block(GtkWidget *page, const char *action, GVariant *symbol)
{
    qd_page_name_block(QD_PAGE(page), g_variant_get_uint32(symbol));
}

static void draw_picture(GtkWidget *page, const char *action, GVariant *name)
{
    qd_workshop_draw(qd_page_open_workshop(QD_PAGE(page)), g_variant_get_string(name, NULL));
}

static void qd_page_map(GtkWidget *widget)
{
    QdPage *self = QD_PAGE(widget);
    GTK_WIDGET_CLASS(qd_page_parent_class)->map(widget);
    qd_page_warm_up_soon(self);
}

static void on_checker_changed(QdPage *self)
{
    qd_edit_view_set_notes(self->edit_view, QD_NOTES_OF_SOLUTION, qd_run_checker_report(self->checker));
    qd_page_announce(self);
}

static void on_solution_broke(QdPage *self)
{
    if (qd_page_workshop(self) == NULL)
        qd_page_notify(self, _("That edit broke the stored solution."));
}

void qd_page_write_draft(QdPage *self)
{
    qd_page_finish_input(self);
    qd_source_write_draft(self->source);
}

static void on_source_changed(QdPage *self)
{
    g_object_set(self->edit_view, "stale", qd_source_is_stale(self->source), NULL);
    qd_page_announce(self);
}

static void reload(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdPage *self = QD_PAGE(widget);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_workbench_cancel(self->bench);
    qd_workbench_select_item(self->bench, 0);
    g_autoptr(GFile) failed = NULL;
    if (!qd_source_reload(self->source, &failed, problems))
        qd_dialog_tell_unopened(GTK_WIDGET(self), failed, problems);
    else if (qd_page_shown_entry(self) == NULL)
        qd_edit_view_set_notes(self->edit_view, QD_NOTES_OF_FILE, g_steal_pointer(&problems));
    else
        qd_page_show_entry_notes(self);
    qd_page_focus(self);
}

static void keep_mine(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdPage *self = QD_PAGE(widget);
    qd_source_keep_ours(self->source);
    qd_page_focus(self);
}

QdPage *qd_page_new(const QdLevel *level, const QdOrigin *origin, QdProblems *notes)
{
    g_autoptr(QdLevel) known = qd_level_copy(level);
    // Two new levels may begin alike.
    if (origin == NULL && qd_level_header(level)->id == NULL)
        qd_level_renew_id(known);
    qd_level_ensure_id(known);
    g_autoptr(QdDocument) document = qd_document_new(known);
    return qd_page_new_for(document, origin, notes);
}

QdPage *qd_page_new_for(QdDocument *document, const QdOrigin *origin, QdProblems *notes)
{
    QdPage *self = g_object_new(QD_TYPE_PAGE, NULL);
    self->bench = qd_workbench_new(document);
    self->source = qd_source_new(document, origin != NULL ? origin : &(QdOrigin){0});
    self->checker = qd_run_checker_new(document);
    self->analyst = g_object_new(QD_TYPE_ANALYST, NULL);
    self->edit_view = qd_edit_view_new(self->bench, self->checker, self->analyst);
    gtk_stack_add_named(self->modes, GTK_WIDGET(self->edit_view), "edit");
    qd_edit_view_set_notes(self->edit_view, QD_NOTES_OF_FILE, notes);
    g_signal_connect_object(self->checker, "changed", G_CALLBACK(on_checker_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->checker, "broke", G_CALLBACK(on_solution_broke), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(qd_page_announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->bench, "changed", G_CALLBACK(qd_page_announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->bench, "notice", G_CALLBACK(qd_page_notify), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->source, "changed", G_CALLBACK(on_source_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->source, "notice", G_CALLBACK(qd_page_notify), self, G_CONNECT_SWAPPED);
    qd_page_watch_for_hidden_tiles(self);
    if (qd_document_project(document) != NULL)
        qd_page_add_project(self);
    on_source_changed(self);
    return self;
}

static void qd_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPage *self = QD_PAGE(object);
    if (id == PROP_PLAYING)
        g_value_set_boolean(value, qd_page_is_playing(self));
    else
        g_value_set_string(value, id == PROP_TITLE ? self->title : self->subtitle);
}

// A field that loses the focus as it goes may still edit the level, and by then there is no view to tell.
static void qd_page_dispose(GObject *object)
{
    QdPage *self = QD_PAGE(object);
    void *const senders[] = {self->bench,   qd_page_document(self), self->source,
                             self->checker, self->project_checker,  self->modes,
                             qd_settings()};
    for (size_t i = 0; i < G_N_ELEMENTS(senders); i++) {
        if (senders[i] != NULL)
            g_signal_handlers_disconnect_by_data(senders[i], self);
    }
    g_clear_weak_pointer(&self->toast);
    g_clear_handle_id(&self->warm_up_timer, g_source_remove);
    G_OBJECT_CLASS(qd_page_parent_class)->dispose(object);
}

static void qd_page_finalize(GObject *object)
{
    QdPage *self = QD_PAGE(object);
    g_free(self->title);
    g_free(self->subtitle);
    g_object_unref(self->analyst);
    g_object_unref(self->checker);
    g_clear_object(&self->project_checker);
    g_object_unref(self->source);
    g_object_unref(self->bench);
    G_OBJECT_CLASS(qd_page_parent_class)->finalize(object);
}

static void qd_page_class_init(QdPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_page_get_property;
    G_OBJECT_CLASS(class)->dispose = qd_page_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_page_finalize;
    widget_class->map = qd_page_map;
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
    properties[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, NULL, flags);
    properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    signals[SIGNAL_CHANGED] =
        g_signal_new("changed", QD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "page.draw-picture", "s", draw_picture);
    gtk_widget_class_install_action(widget_class, "page.name-block", "u", name_block);
    gtk_widget_class_install_action(widget_class, "page.reload", NULL, reload);
    gtk_widget_class_install_action(widget_class, "page.keep-mine", NULL, keep_mine);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/page.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, QdPage, columns);
    gtk_widget_class_bind_template_child(widget_class, QdPage, modes);
    gtk_widget_class_bind_template_callback(widget_class, on_mode_changed);
}

static void qd_page_init(QdPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_typing_apply_on_clicks(GTK_WIDGET(self));
}
