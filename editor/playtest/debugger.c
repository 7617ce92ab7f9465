#include "debugger.h"

#include "base/i18n.h"
#include "diagram.h"
#include "facts.h"
#include "sim/script-things.h"

enum {
    LOG_MICROSECONDS = 200000,
    SHOWN_ENTRIES = 60,
};

struct _QdDebugger {
    GtkBox parent;
    QdDebugOverlays *debug_overlays;
    QdJournal *journal;
    GtkWidget *switcher, *pages, *pause_in, *refusals, *log_page;
    QdDiagram *diagram;
    QdFactsView *facts;
    GtkTextBuffer *log;
    uint32_t logged_serial;
    int64_t logged_at;
};

G_DEFINE_FINAL_TYPE(QdDebugger, qd_debugger, GTK_TYPE_BOX)

static const QdSession *session_of(QdDebugger *self)
{
    return qd_board_session(qd_debug_overlays_board(self->debug_overlays));
}

static bool has_scripts(const QdSession *session)
{
    return session != NULL && qd_session_runtime(session) != NULL;
}

static void append(QdDebugger *self, const char *text, const char *tag)
{
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(self->log, &end);
    gtk_text_buffer_insert_with_tags_by_name(self->log, &end, text, -1, tag, NULL);
}

static void append_entry(QdDebugger *self, const QdJournalEntry *entry, int32_t rate)
{
    g_autofree char *first = qd_time_text(entry->tick, rate);
    g_autofree char *last = entry->last_tick > entry->tick ? qd_time_text(entry->last_tick, rate) : NULL;
    g_autofree char *time = g_strjoin("–", first, last, NULL);
    // Translators: %s is a state.
    g_autofree char *refusal = g_strdup_printf(_("%s: the guard was false"), entry->from);
    g_autofree char *change = g_strjoin(" → ", entry->from, entry->to, NULL);
    g_autofree char *heading = g_strconcat("  ", entry->was_refused ? refusal : change, "\n", NULL);
    g_autofree char *body =
        g_strconcat("on ", entry->label, "\n", entry->detail, *entry->detail != '\0' ? "\n" : "", NULL);
    append(self, time, "time");
    append(self, heading, entry->was_refused ? "refused" : "taken");
    append(self, body, "body");
}

static void show_log(QdDebugger *self)
{
    const GArray *entries = self->journal->entries;
    self->logged_serial = self->journal->serial;
    self->logged_at = g_get_monotonic_time();
    gtk_text_buffer_set_text(
        self->log,
        entries->len == 0 ? _("Transitions are listed here as they are taken, the latest first.") : "", -1);
    for (guint i = 0; i < MIN(entries->len, SHOWN_ENTRIES); i++)
        append_entry(self, &g_array_index(entries, QdJournalEntry, entries->len - 1 - i),
                     qd_session_status(session_of(self))->ticks_per_second);
}

static void update(QdDebugger *self)
{
    const QdSession *session = session_of(self);
    const int64_t id = qd_debug_overlays_chosen(self->debug_overlays);
    if (!has_scripts(session))
        return;
    const QdActor actor = qd_thing_actor(qd_session_runtime(session), id);
    qd_diagram_light(self->diagram, actor.definition != NULL ? actor.state->name : NULL);
    if (self->logged_serial != self->journal->serial && gtk_widget_get_mapped(self->log_page) &&
        (!qd_board_is_running(qd_debug_overlays_board(self->debug_overlays)) ||
         g_get_monotonic_time() - self->logged_at > LOG_MICROSECONDS))
        show_log(self);
}

void qd_debugger_catch_up(QdDebugger *self)
{
    update(self);
    qd_facts_view_update(self->facts);
}

void qd_debugger_show_machine(QdDebugger *self, QdMachine *machine)
{
    if (!qd_diagram_show(self->diagram, machine))
        return;
    g_autoptr(GtkStringList) names =
        gtk_string_list_new((const char *const[]){C_("pause on entering", "No state"), NULL});
    guint chosen = 0;
    for (guint i = 0; machine != NULL && i < machine->states->len; i++) {
        const char *name = g_array_index(machine->states, QdMachineState, i).name;
        gtk_string_list_append(names, name);
        chosen = name == self->journal->pause_in ? i + 1 : chosen;
    }
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->pause_in), G_LIST_MODEL(names));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->pause_in), chosen);
    self->journal->pause_in =
        chosen > 0 ? g_array_index(machine->states, QdMachineState, chosen - 1).name : NULL;
}

// Points the journal and the diagram at the chosen thing.
static void follow(QdDebugger *self)
{
    const QdSession *session = session_of(self);
    const int64_t id = qd_debug_overlays_chosen(self->debug_overlays);
    const bool wants_refusals = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->refusals));
    if (session != NULL && gtk_widget_get_visible(self->switcher) != has_scripts(session)) {
        gtk_widget_set_visible(self->switcher, has_scripts(session));
        gtk_stack_set_visible_child_name(GTK_STACK(self->pages), has_scripts(session) ? "states" : "values");
    }
    if (id == self->journal->thing && wants_refusals == self->journal->wants_refusals)
        return;
    self->journal->thing = id;
    self->journal->wants_refusals = wants_refusals;
    if (!has_scripts(session))
        return;
    qd_board_set_journal(qd_debug_overlays_board(self->debug_overlays), id != 0 ? self->journal : NULL);
    const QdActor actor = qd_thing_actor(qd_session_runtime(session), id);
    if (actor.definition != NULL)
        qd_debugger_show_machine(self, qd_definition_machine(actor.definition));
    self->logged_at = 0;
    update(self);
}

static void on_pause_in(QdDebugger *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->pause_in));
    const QdMachine *machine = qd_diagram_machine(self->diagram);
    self->journal->pause_in = machine != NULL && chosen > 0 && chosen <= machine->states->len
                                  ? g_array_index(machine->states, QdMachineState, chosen - 1).name
                                  : NULL;
}

static void on_line(QdDebugger *self, int line)
{
    g_signal_emit_by_name(self, "line", qd_diagram_machine(self->diagram), line);
}

void qd_debugger_set_overlays(QdDebugger *self, QdDebugOverlays *debug_overlays)
{
    g_assert(self->debug_overlays == NULL);
    self->debug_overlays = g_object_ref(debug_overlays);
    qd_facts_view_set_overlays(self->facts, debug_overlays);
    g_signal_connect_object(debug_overlays, "notify::chosen", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_debug_overlays_board(debug_overlays), "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
}

static void qd_debugger_finalize(GObject *object)
{
    QdDebugger *self = QD_DEBUGGER(object);
    g_clear_object(&self->debug_overlays);
    qd_journal_free(self->journal);
    G_OBJECT_CLASS(qd_debugger_parent_class)->finalize(object);
}

static void qd_debugger_class_init(QdDebuggerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_debugger_finalize;
    g_signal_new("line", QD_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_INT);
    g_type_ensure(QD_TYPE_DIAGRAM);
    g_type_ensure(QD_TYPE_FACTS_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/playtest/debugger.ui");
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, switcher);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, pages);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, pause_in);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, refusals);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, log_page);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, diagram);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, facts);
    gtk_widget_class_bind_template_child(widget_class, QdDebugger, log);
    gtk_widget_class_bind_template_callback(widget_class, follow);
    gtk_widget_class_bind_template_callback(widget_class, on_line);
    gtk_widget_class_bind_template_callback(widget_class, on_pause_in);
    gtk_widget_class_bind_template_callback(widget_class, update);
}

static void qd_debugger_init(QdDebugger *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->journal = qd_journal_new();
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), "values");
    // The board keeps the keys while pages are turned.
    for (GtkWidget *button = gtk_widget_get_first_child(self->switcher); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_focus_on_click(button, FALSE);
}
