#include "script-pane.h"

#include "base/i18n.h"
#include "base/message.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "completion.h"
#include "highlighter.h"
#include "text-scrollbar.h"

enum {
    RETRY_MILLISECONDS = 10
};

struct _QdScriptPane {
    GtkBox parent;
    QdWorkshopModel *model;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *message, *verdict;
    GtkTextTag *error_tag, *warning_tag;
    guint update_source, scroll_source;
    int fault_line, fault_column;
    guint step;       ///< Typing with the same number is one step of history.
    bool owes_scroll; ///< To the cursor, once the view is on the screen.
    bool is_typed;    ///< The buffer has typing that the document has yet to get.
    bool is_waiting;  ///< The text is unfinished, though the level has since changed to allow it.
};

G_DEFINE_FINAL_TYPE(QdScriptPane, qd_script_pane, GTK_TYPE_BOX)

static void on_text_changed(QdScriptPane *self);

static char *text_of(const QdScriptPane *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_iter_get_text(&start, &end);
}

// From 1. Column 0 is the line's first word.
static GtkTextIter place_of(const QdScriptPane *self, int line, int column)
{
    GtkTextIter at;
    gtk_text_buffer_get_iter_at_line_offset(self->buffer, &at, MAX(line - 1, 0), MAX(column - 1, 0));
    while (column == 0 && gtk_text_iter_get_char(&at) == ' ')
        gtk_text_iter_forward_char(&at);
    return at;
}

static void underline(const QdScriptPane *self, const QdProblem *problem)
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
    gtk_text_buffer_apply_tag(self->buffer,
                              problem->severity == QD_SEVERITY_ERROR ? self->error_tag : self->warning_tag,
                              &start, &end);
}

static void show_problems(QdScriptPane *self, const char *text)
{
    g_autoptr(QdProblems) problems = qd_workshop_model_check(self->model, text);
    const char *script = qd_workshop_model_subject(self->model)->script;
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->error_tag, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->warning_tag, &start, &end);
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
    g_autofree char *mistake = qd_message_quote(worst->message, NULL, NULL);
    g_autofree char *message = NULL;
    if (worst->script == script)
        // Translators: %s is a mistake in a script.
        message = g_strdup_printf(_("Line %d: %s"), worst->line, mistake);
    else
        message = worst->script != NULL ? g_strdup_printf("%s: %s", worst->script, mistake)
                                        : qd_problem_sentence(worst);
    qd_label_show(self->message, message);
    qd_widget_set_css_class(self->verdict, "is-error", worst->severity == QD_SEVERITY_ERROR);
}

// A view that has no size yet would scroll to the wrong place.
static bool try_scrolling(QdScriptPane *self)
{
    GtkWidget *view = GTK_WIDGET(self->view);
    if (!gtk_widget_get_mapped(view) || gtk_widget_get_height(view) == 0)
        return false;
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.2, FALSE, 0, 0);
    return true;
}

static gboolean scroll_when_measured(void *data)
{
    QdScriptPane *self = data;
    self->owes_scroll = !try_scrolling(self);
    if (self->owes_scroll && gtk_widget_get_mapped(GTK_WIDGET(self)))
        return G_SOURCE_CONTINUE;
    self->scroll_source = 0;
    return G_SOURCE_REMOVE;
}

// GTK puts a scroll off while lines are unmeasured, and may forget it. So it is asked for again, at a lower
// priority than the measuring.
static void scroll_to_cursor(QdScriptPane *self)
{
    try_scrolling(self);
    if (self->scroll_source == 0)
        self->scroll_source =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, RETRY_MILLISECONDS, scroll_when_measured, self, NULL);
}

// Only the part that differs is replaced, which keeps the view where it is and leaves the cursor at the
// change.
static void load(QdScriptPane *self, const char *old, const char *text)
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
    g_signal_handlers_block_by_func(self->buffer, on_text_changed, self);
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text, (int)(end - text));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, offset);
    gtk_text_buffer_place_cursor(self->buffer, &from);
    scroll_to_cursor(self);
    g_signal_handlers_unblock_by_func(self->buffer, on_text_changed, self);
    self->step++;
}

// At the end of each of the user's actions, so that a save which follows the last key has it. Typing over a
// selection is two changes, and only the result counts.
static void store_typing(QdScriptPane *self)
{
    g_autofree char *shown = self->is_typed ? text_of(self) : NULL;
    if (shown != NULL)
        qd_workshop_model_type(self->model, shown, self->step);
    self->is_typed = false;
}

static void update(QdScriptPane *self)
{
    const bool was_typed = self->is_typed;
    store_typing(self);
    g_autofree char *shown = text_of(self);
    g_autofree char *stored = qd_text_storable(shown);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    const bool is_stale = !was_typed && strcmp(stored, subject->typed) != 0;
    if (is_stale)
        load(self, shown, subject->typed);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_problems(self, is_stale ? subject->typed : shown);
}

static gboolean update_now(void *data)
{
    QdScriptPane *self = data;
    self->update_source = 0;
    update(self);
    return G_SOURCE_REMOVE;
}

// A buffer must not be changed from inside its own signals, and typing reaches the document from there.
static void queue_update(QdScriptPane *self)
{
    if (self->update_source == 0)
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_now, self, NULL);
}

static void on_map(QdScriptPane *self)
{
    queue_update(self);
    if (self->owes_scroll)
        scroll_to_cursor(self);
}

static void on_text_changed(QdScriptPane *self)
{
    self->is_typed = true;
    queue_update(self);
}

// A new line, or a click elsewhere, begins another step of history.
static void on_insert(QdScriptPane *self, GtkTextIter *at, const char *text)
{
    self->step += strchr(text, '\n') != NULL;
}

static void on_mark_set(QdScriptPane *self, const GtkTextIter *at, GtkTextMark *mark)
{
    self->step += mark == gtk_text_buffer_get_insert(self->buffer);
}

static void go_to(QdScriptPane *self, int line, int column)
{
    const GtkTextIter at = place_of(self, line, column);
    gtk_text_buffer_place_cursor(self->buffer, &at);
    scroll_to_cursor(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    self->step++;
}

void qd_script_pane_go_to(QdScriptPane *self, int line)
{
    update(self);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    for (int32_t i = 0; i < subject->definition->name_span.start; i++)
        line += subject->text[i] == '\n';
    go_to(self, line + 1, 0);
}

static void on_verdict(QdScriptPane *self)
{
    if (self->is_waiting)
        on_text_changed(self);
    else if (self->fault_line > 0)
        go_to(self, self->fault_line, self->fault_column);
}

static void follow_style(GtkSourceBuffer *buffer)
{
    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(
                                                   gtk_source_style_scheme_manager_get_default(),
                                                   qd_desktop_is_dark() ? "Adwaita-dark" : "Adwaita"));
}

static void qd_script_pane_dispose(GObject *object)
{
    G_OBJECT_CLASS(qd_script_pane_parent_class)->dispose(object);
    // Last, since the view may still commit typing as it goes.
    g_clear_handle_id(&QD_SCRIPT_PANE(object)->update_source, g_source_remove);
    g_clear_handle_id(&QD_SCRIPT_PANE(object)->scroll_source, g_source_remove);
}

static void qd_script_pane_finalize(GObject *object)
{
    QdScriptPane *self = QD_SCRIPT_PANE(object);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(qd_script_pane_parent_class)->finalize(object);
}

static void qd_script_pane_class_init(QdScriptPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_script_pane_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_script_pane_finalize;
    gtk_source_init();
    g_type_ensure(GTK_SOURCE_TYPE_BUFFER);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    g_type_ensure(QD_TYPE_TEXT_SCROLLBAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/workshop/script-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, view);
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, buffer);
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, message);
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, verdict);
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, error_tag);
    gtk_widget_class_bind_template_child(widget_class, QdScriptPane, warning_tag);
    gtk_widget_class_bind_template_callback(widget_class, on_insert);
    gtk_widget_class_bind_template_callback(widget_class, on_mark_set);
    gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_verdict);
    gtk_widget_class_bind_template_callback(widget_class, store_typing);
}

static void qd_script_pane_init(QdScriptPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER(self->buffer);
    gtk_widget_set_direction(GTK_WIDGET(self->view), GTK_TEXT_DIR_LTR);
    follow_style(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), buffer,
                            G_CONNECT_SWAPPED);
}

QdScriptPane *qd_script_pane_new(QdWorkshopModel *model)
{
    QdScriptPane *self = g_object_new(QD_TYPE_SCRIPT_PANE, NULL);
    self->model = g_object_ref(model);
    qd_script_highlighter_attach(GTK_SOURCE_BUFFER(self->buffer),
                                 qd_level_schema(qd_workshop_model_level(model))->vocabulary);
    qd_script_completion_attach(GTK_SOURCE_VIEW(self->view), model);
    g_signal_connect_object(model, "notify::subject", G_CALLBACK(queue_update), self, G_CONNECT_SWAPPED);
    // What is wrong with a script also depends on the objects that are placed.
    g_signal_connect_object(qd_workshop_model_workbench(model), "settled", G_CALLBACK(queue_update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    queue_update(self);
    return self;
}
