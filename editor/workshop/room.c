#include "base/i18n.h"
#include "games/clockwork/debug.h"
#include "input/keyboard.h"
#include "parts.h"
#include "playtest/debugger.h"
#include "sim/check.h"
#include "sim/debug-interface.h"
#include "sim/timeline.h"

// The test room: the subject beside the hero, started again after each sound change.

enum {
    SETTLE_MILLISECONDS = 200,
    BOARD_HEIGHT = 200,
};

typedef struct {
    QdPanel panel;
    QdWorkshopModel *model;
    QdBoard *board;
    QdDebugOverlays *debug_overlays;
    QdDebugger *debugger;
    GtkWidget *pause, *note;
    QdLevel *level; ///< That is being played.
    char *refusal;  ///< Why it cannot be.
    QdName type;
    guint timer;
    bool is_paused;
} Room;

static void show_state(Room *self)
{
    const QdSession *session = qd_board_session(self->board);
    const QdClockworkState *state =
        session != NULL ? (const QdClockworkState *)qd_session_state(session) : NULL;
    g_autofree char *fault =
        state != NULL && state->n_faults > 0 ? qd_fault_describe(&state->faults[0]) : NULL;
    const char *note = gtk_widget_has_focus(GTK_WIDGET(self->board))
                           ? _("The arrows run, Space jumps, and E grabs.")
                           : _("Click here or press F6 to play.");
    note = fault != NULL ? fault : note;
    qd_label_show(self->note, self->refusal != NULL ? self->refusal : note);
    // What is hidden may be spawned later, or again.
    const int64_t chosen = qd_debug_overlays_chosen(self->debug_overlays);
    if (session == NULL || self->timer != 0 ||
        (chosen != 0 && !qd_rect_is_empty(qd_thing_box(session, chosen))))
        return;
    const int64_t found = qd_subject_find(qd_workshop_model_subject(self->model), qd_session_state(session));
    if (found != 0 && found != chosen)
        qd_debug_overlays_choose(self->debug_overlays, found);
}

static void set_paused(Room *self, bool is_paused)
{
    self->is_paused = is_paused;
    gtk_button_set_icon_name(GTK_BUTTON(self->pause),
                             is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
    qd_board_set_running(self->board, !is_paused && qd_board_session(self->board) != NULL &&
                                          gtk_widget_get_mapped(self->panel.root));
    if (qd_board_session(self->board) != NULL)
        g_signal_emit_by_name(self->board, "changed");
}

static void restart(Room *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_free(self->level);
    self->level = qd_level_copy(subject->level);
    self->type = subject->definition->name;
    g_autoptr(QdLevel) room = subject->is_sound ? qd_subject_room(subject) : qd_level_copy(subject->level);
    QdSession *session = qd_level_is_playable(room, problems) ? qd_session_new(room, 1) : NULL;
    g_free(self->refusal);
    self->refusal = session == NULL ? qd_problems_summarise(problems) : NULL;
    if (session != NULL)
        qd_session_keep_timeline(session);
    qd_board_set_session(self->board, session, &(QdAudience){1});
    qd_debugger_show_machine(self->debugger, qd_definition_machine(subject->definition));
    set_paused(self, false);
    show_state(self);
}

static gboolean restart_now(void *data)
{
    Room *self = data;
    self->timer = 0;
    if (!self->panel.is_gone)
        restart(self);
    return G_SOURCE_REMOVE;
}

static bool plays_alike(const QdLevel *a, const QdLevel *b)
{
    g_autoptr(QdProgram) ours = qd_clockwork_program(a, NULL);
    g_autoptr(QdProgram) theirs = qd_clockwork_program(b, NULL);
    return qd_level_lists_equal(a, b, QD_PICTURES) &&
           (ours == theirs || qd_level_lists_equal(a, b, QD_SCRIPTS));
}

static void refresh(void *data)
{
    Room *self = data;
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    const bool is_another = subject->definition->name != self->type;
    if (!gtk_widget_get_mapped(self->panel.root) ||
        (!is_another && plays_alike(self->level, subject->level))) {
        set_paused(self, self->is_paused);
        return;
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(is_another ? 0 : SETTLE_MILLISECONDS, restart_now, self);
}

static void on_pause(Room *self)
{
    set_paused(self, !self->is_paused);
}

static void on_step(Room *self)
{
    set_paused(self, true);
    if (qd_board_session(self->board) != NULL)
        qd_board_step(self->board);
}

static void on_areas(Room *self, GtkToggleButton *button)
{
    for (int overlay = 0; overlay < QD_MAX_OVERLAYS - 1; overlay++)
        qd_debug_overlays_show(self->debug_overlays, overlay, gtk_toggle_button_get_active(button));
}

static gboolean on_key_pressed(Room *self, const QdKeyPress *key, QdKeyboard *keyboard)
{
    if (!gtk_widget_has_focus(GTK_WIDGET(self->board)))
        return FALSE;
    const QdKeyIntent intent = qd_keyboard_intent(keyboard, key, self->board, true);
    return intent != QD_INTENT_SHORTCUT &&
           (qd_board_key(self->board, key->keycode, true) || intent == QD_INTENT_ACCIDENTAL);
}

static void on_key_released(Room *self, guint keycode)
{
    qd_board_key(self->board, keycode, false);
}

static void on_map(Room *self, GtkWidget *board)
{
    g_object_connect(qd_keyboard_of(board), "swapped-signal::pressed", on_key_pressed, self,
                     "swapped-signal::released", on_key_released, self, NULL);
}

static void on_unmap(Room *self, GtkWidget *board)
{
    g_signal_handlers_disconnect_by_data(qd_keyboard_of(board), self);
}

// It runs all the while that somebody draws or types, so it is heard only when it is played.
static void on_focus(Room *self)
{
    qd_board_release_keys(self->board);
    qd_board_set_quiet(self->board, !gtk_widget_has_focus(GTK_WIDGET(self->board)));
    if (!self->panel.is_gone)
        show_state(self);
}

QdDiagram *qd_test_room_diagram(GtkWidget *root)
{
    return qd_debugger_diagram(((Room *)qd_panel_of(root))->debugger);
}

void qd_test_room_focus(GtkWidget *root)
{
    gtk_widget_grab_focus(GTK_WIDGET(((Room *)qd_panel_of(root))->board));
}

static GtkWidget *heading_new(Room *self)
{
    GtkWidget *heading = qd_panel_heading_new(_("Test room"));
    GtkWidget *areas = qd_styled(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", C_("overlay", "Areas"),
                                              "has-frame", FALSE, "focus-on-click", FALSE, NULL),
                                 "small-button");
    g_signal_connect_swapped(areas, "toggled", G_CALLBACK(on_areas), self);
    gtk_box_append(GTK_BOX(heading), areas);
    qd_panel_add_button(heading, "view-refresh-symbolic", _("Start the Room Again"), G_CALLBACK(restart),
                        self);
    self->pause = qd_panel_add_button(heading, "media-playback-pause-symbolic", _("Pause or Go On"),
                                      G_CALLBACK(on_pause), self);
    qd_panel_add_button(heading, "media-skip-forward-symbolic", _("One Tick On"), G_CALLBACK(on_step), self);
    return qd_styled(heading, "debugger-row");
}

static void clear(void *data)
{
    Room *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->debug_overlays);
    g_object_unref(self->model);
    qd_level_free(self->level);
    g_free(self->refusal);
}

GtkWidget *qd_test_room_new(QdWorkshopModel *model)
{
    GtkWidget *root = qd_styled(g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                             "width-request", 350, "hexpand", FALSE, NULL),
                                "side-panel");
    Room *self = qd_panel_attach(root, qd_workshop_model_workbench(model), sizeof *self, refresh, clear);
    self->model = g_object_ref(model);
    self->board = g_object_new(QD_TYPE_BOARD, "height-request", BOARD_HEIGHT, NULL);
    self->debug_overlays = qd_debug_overlays_new(self->board);
    self->debugger = qd_debugger_new(self->debug_overlays);
    self->note = qd_paragraph_new("", "caption dim-label debugger-row");
    qd_board_set_quiet(self->board, true);
    GtkWidget *const parts[] = {heading_new(self), qd_named(GTK_WIDGET(self->board), _("Test room")),
                                self->note, GTK_WIDGET(self->debugger)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(root), parts[i]);
    g_object_connect(self->board, "swapped-signal::changed", show_state, self, "swapped-signal::ended",
                     restart, self, "swapped-signal::interrupted", on_pause, self,
                     "swapped-signal::notify::has-focus", on_focus, self, "swapped-signal::map", on_map, self,
                     "swapped-signal::unmap", on_unmap, self, NULL);
    qd_panel_follow(&self->panel, model, "changed");
    qd_panel_follow(&self->panel, root, "map");
    qd_panel_follow(&self->panel, root, "unmap");
    return root;
}
