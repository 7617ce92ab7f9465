#include "base/i18n.h"
#include "common/desktop.h"
#include "parts.h"

// The Script tab. The document holds the text and its history; the buffer only shows it.

typedef struct {
    QdPanel panel;
    QdWorkshopModel *model;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *message, *verdict;
    int fault_line, fault_column;
    guint step;
    bool is_loading, is_typed;
    bool is_waiting; ///< The text is unfinished, though the level has since changed to allow it.
} Pane;

static char *text_of(const Pane *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_iter_get_text(&start, &end);
}

// From 1. Column 0 is the line's first word.
static GtkTextIter place_of(const Pane *self, int line, int column)
{
    GtkTextIter at;
    gtk_text_buffer_get_iter_at_line_offset(self->buffer, &at, MAX(line - 1, 0), MAX(column - 1, 0));
    while (column == 0 && gtk_text_iter_get_char(&at) == ' ')
        gtk_text_iter_forward_char(&at);
    return at;
}

static void underline(const Pane *self, const QdProblem *problem)
{
    GtkTextIter start = place_of(self, problem->line, problem->column);
    // What is missing at the end of a line is marked on its last character.
    while ((gtk_text_iter_is_end(&start) || g_unichar_isspace(gtk_text_iter_get_char(&start))) &&
           gtk_text_iter_backward_char(&start))
        continue;
    GtkTextIter end = start;
    while (gtk_text_iter_forward_char(&end) && !gtk_text_iter_ends_line(&end) &&
           (problem->column == 0 || g_unichar_isalnum(gtk_text_iter_get_char(&end)) ||
            gtk_text_iter_get_char(&end) == '-'))
        continue;
    gtk_text_buffer_apply_tag_by_name(self->buffer, qd_severity_name(problem->severity), &start, &end);
}

static void show_problems(Pane *self, const char *text)
{
    g_autoptr(QdProblems) problems = qd_workshop_model_check(self->model, text);
    const char *script = qd_workshop_model_subject(self->model)->script;
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, qd_severity_name(QD_SEVERITY_ERROR), &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, qd_severity_name(QD_SEVERITY_WARNING), &start, &end);
    const QdProblem *worst = NULL;
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        const QdProblem *problem = qd_problems_get(problems, i);
        if (problem->script == script)
            underline(self, problem);
        if ((problem->script == script || problem->severity == QD_SEVERITY_ERROR) &&
            (worst == NULL || problem->severity > worst->severity))
            worst = problem;
    }
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    self->is_waiting = subject->typed != subject->text && qd_problems_count(problems, QD_SEVERITY_ERROR) == 0;
    gtk_widget_set_visible(self->verdict, worst != NULL || self->is_waiting);
    if (self->is_waiting) {
        qd_label_show(
            self->message,
            _("Nothing stands in the way of these changes any more. Click here to put them into play."));
        gtk_widget_remove_css_class(self->verdict, "is-error");
    }
    if (worst == NULL || self->is_waiting)
        return;
    self->fault_line = worst->script == script ? worst->line : 0;
    self->fault_column = worst->column;
    g_autofree char *message = NULL;
    if (worst->script == script)
        // Translators: %s is a mistake in a script.
        message = g_strdup_printf(_("Line %d: %s"), worst->line, worst->message);
    else
        message = worst->script != NULL ? g_strdup_printf("%s: %s", worst->script, worst->message)
                                        : qd_message_capitalise(worst->message);
    qd_label_show(self->message, message);
    (worst->severity == QD_SEVERITY_ERROR ? gtk_widget_add_css_class
                                          : gtk_widget_remove_css_class)(self->verdict, "is-error");
}

// Only the part that differs is replaced, which keeps the view where it is and leaves the cursor at the
// change.
static void load(Pane *self, const char *old, const char *text)
{
    const char *old_end = old + strlen(old);
    const char *end = text + strlen(text);
    const char *first = old;
    for (; *first != '\0' && g_utf8_get_char(first) == g_utf8_get_char(text); first = g_utf8_next_char(first))
        text = g_utf8_next_char(text);
    while (old_end > first && end > text &&
           g_utf8_get_char(g_utf8_prev_char(old_end)) == g_utf8_get_char(g_utf8_prev_char(end))) {
        old_end = g_utf8_prev_char(old_end);
        end = g_utf8_prev_char(end);
    }
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_pointer_to_offset(old, first));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_pointer_to_offset(old, old_end));
    const int offset = gtk_text_iter_get_offset(&from);
    self->is_loading = true;
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text, (int)(end - text));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, offset);
    gtk_text_buffer_place_cursor(self->buffer, &from);
    // This waits until the lines have been measured, which a hidden view has yet to do.
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0, offset == 0, 0, 0);
    self->is_loading = false;
    self->step++;
}

// At the end of each of the user's actions, so that a save which follows the last key has it. Typing over a
// selection is two changes, and only the result counts.
static void store_typing(Pane *self)
{
    g_autofree char *shown = self->is_typed ? text_of(self) : NULL;
    if (shown != NULL)
        qd_workshop_model_type(self->model, shown, self->step);
    self->is_typed = false;
}

static void refresh(void *data)
{
    Pane *self = data;
    const bool was_typed = self->is_typed;
    store_typing(self);
    g_autofree char *shown = text_of(self);
    g_autofree char *stored = qd_text_storable(shown);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    const bool is_stale = !was_typed && strcmp(stored, subject->typed) != 0;
    if (is_stale)
        load(self, shown, subject->typed);
    if (gtk_widget_get_mapped(self->panel.root))
        show_problems(self, is_stale ? subject->typed : shown);
}

static void on_changed(Pane *self)
{
    self->is_typed = self->is_typed || !self->is_loading;
    qd_panel_queue_refresh(&self->panel);
}

// A new line, or a click elsewhere, begins another step of history.
static void on_insert(Pane *self, GtkTextIter *at, const char *text)
{
    self->step += strchr(text, '\n') != NULL;
}

static void on_mark_set(Pane *self, const GtkTextIter *at, GtkTextMark *mark)
{
    self->step += mark == gtk_text_buffer_get_insert(self->buffer);
}

static void go_to(Pane *self, int line, int column)
{
    const GtkTextIter at = place_of(self, line, column);
    gtk_text_buffer_place_cursor(self->buffer, &at);
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.2, FALSE, 0, 0);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    self->step++;
}

void qd_script_pane_go_to(GtkWidget *root, int line)
{
    Pane *self = qd_panel_of(root);
    refresh(self);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    for (int32_t i = 0; i < subject->definition->name_span.start; i++)
        line += subject->text[i] == '\n';
    go_to(self, line + 1, 0);
}

static void on_verdict(Pane *self)
{
    if (self->is_waiting)
        on_changed(self);
    else if (self->fault_line > 0)
        go_to(self, self->fault_line, self->fault_column);
}

static void follow_style(GtkSourceBuffer *buffer)
{
    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(
                                                   gtk_source_style_scheme_manager_get_default(),
                                                   qd_desktop_is_dark() ? "Adwaita-dark" : "Adwaita"));
}

static GtkSourceLanguage *script_language(void)
{
    static GtkSourceLanguageManager *languages;
    if (languages == NULL) {
        gtk_source_init();
        languages = gtk_source_language_manager_new();
        gtk_source_language_manager_append_search_path(languages,
                                                       "resource:///app/quadrille/editor/workshop/");
    }
    return gtk_source_language_manager_get_language(languages, "clock");
}

static GtkWidget *view_new(Pane *self)
{
    g_autoptr(GtkSourceBuffer) buffer =
        g_object_new(GTK_SOURCE_TYPE_BUFFER, "language", script_language(), "enable-undo", FALSE, NULL);
    self->buffer = GTK_TEXT_BUFFER(buffer);
    self->view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers", TRUE,
                     "auto-indent", TRUE, "tab-width", 2, "insert-spaces-instead-of-tabs", TRUE,
                     "highlight-current-line", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE,
                     "wrap-mode", GTK_WRAP_WORD_CHAR, "top-margin", 6, "left-margin", 6, NULL);
    gtk_text_buffer_create_tag(self->buffer, qd_severity_name(QD_SEVERITY_WARNING), "underline",
                               PANGO_UNDERLINE_ERROR, "underline-rgba", &(GdkRGBA){0.9F, 0.6F, 0, 1}, NULL);
    gtk_text_buffer_create_tag(self->buffer, qd_severity_name(QD_SEVERITY_ERROR), "underline",
                               PANGO_UNDERLINE_ERROR, "underline-rgba", &(GdkRGBA){0.9F, 0.1F, 0.15F, 1},
                               "background-rgba", &(GdkRGBA){0.9F, 0.1F, 0.15F, 0.15F}, NULL);
    g_autoptr(GtkSourceCompletionProvider) provider = qd_script_completion_new(self->model);
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view));
    gtk_source_completion_add_provider(completion, provider);
    g_object_set(completion, "show-icons", FALSE, "select-on-show", TRUE, "page-size", 8, NULL);
    follow_style(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), buffer,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(buffer, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(buffer, "end-user-action", G_CALLBACK(store_typing), self);
    g_signal_connect_swapped(buffer, "insert-text", G_CALLBACK(on_insert), self);
    g_signal_connect_swapped(buffer, "mark-set", G_CALLBACK(on_mark_set), self);
    gtk_widget_set_direction(GTK_WIDGET(self->view), GTK_TEXT_DIR_LTR);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                        qd_named(qd_styled(GTK_WIDGET(self->view), "script-text"), _("Script text")),
                        "vexpand", TRUE, "hexpand", TRUE, NULL);
}

static void clear(void *data)
{
    g_object_unref(((Pane *)data)->model);
}

GtkWidget *qd_script_pane_new(QdWorkshopModel *model)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Pane *self = qd_panel_attach(root, qd_workshop_model_workbench(model), sizeof *self, refresh, clear);
    self->model = g_object_ref(model);
    self->message = qd_paragraph_new("", NULL);
    self->verdict = qd_styled(g_object_new(GTK_TYPE_BUTTON, "child", self->message, "visible", FALSE, NULL),
                              "problem verdict");
    g_signal_connect_swapped(self->verdict, "clicked", G_CALLBACK(on_verdict), self);
    gtk_box_append(GTK_BOX(root), view_new(self));
    gtk_box_append(GTK_BOX(root), self->verdict);
    qd_panel_follow(&self->panel, model, "changed");
    qd_panel_follow(&self->panel, root, "map");
    return root;
}
