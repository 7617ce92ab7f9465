#include "room.h"

#include "base/i18n.h"
#include "base/message.h"
#include "board/board-input.h"
#include "common/labels.h"
#include "input/keyboard.h"
#include "panels/panel-heading.h"
#include "playtest/debugger.h"
#include "room-controls.h"
#include "script/compiler.h"
#include "script/fault.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/script-things.h"
#include "sim/test-room.h"
#include "sim/timeline.h"

enum {
    SETTLE_MILLISECONDS = 200,
};

struct _QdTestRoom {
    GtkBox parent;
    QdWorkshopModel *model;
    QdBoard *board;
    QdDebugOverlays *debug_overlays;
    QdDebugger *debugger;
    QdRoomControls *controls;
    GtkWidget *areas, *pause, *note;
    QdSession *session; ///< The board's, or NULL.
    QdLevel *level;     ///< That is being played.
    char *refusal;      ///< Why it cannot be.
    QdName type;
    guint timer;
    bool is_paused;
    /// What no wire ends at always works, so the room has none until the power is first switched.
    bool has_supply, has_power;
};

G_DEFINE_FINAL_TYPE(QdTestRoom, qd_test_room, GTK_TYPE_BOX)

static void show_state(QdTestRoom *self)
{
    const QdSession *session = qd_board_session(self->board);
    const QdDebugInterface *debug = qd_game_of(qd_workshop_model_level(self->model))->debug;
    g_autofree char *fault = session != NULL ? qd_runtime_first_fault(qd_session_runtime(session)) : NULL;
    g_autofree char *sentence = fault != NULL ? qd_message_sentence(fault) : NULL;
    const char *note = gtk_widget_has_focus(GTK_WIDGET(self->board)) ? _(debug->keys_hint)
                                                                     : _("Click here or press F6 to play.");
    note = sentence != NULL ? sentence : note;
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

static void set_paused(QdTestRoom *self, bool is_paused)
{
    self->is_paused = is_paused;
    gtk_button_set_icon_name(GTK_BUTTON(self->pause),
                             is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
    qd_board_set_running(self->board, !is_paused && qd_board_session(self->board) != NULL &&
                                          gtk_widget_get_mapped(GTK_WIDGET(self)));
    qd_debugger_catch_up(self->debugger);
}

static void restart(QdTestRoom *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_free(self->level);
    self->level = qd_level_copy(subject->level);
    self->has_supply &= self->type == subject->definition->name && qd_subject_takes_power(subject);
    self->has_power &= self->has_supply;
    self->type = subject->definition->name;
    g_autoptr(QdLevel) room =
        subject->is_sound ? qd_subject_room(subject, self->has_supply) : qd_level_copy(subject->level);
    QdSession *session = qd_level_is_playable(room, problems) ? qd_session_new(room, 1) : NULL;
    g_free(self->refusal);
    self->refusal = session == NULL ? qd_problems_describe(problems) : NULL;
    if (session != NULL)
        qd_session_keep_timeline(session);
    if (session != NULL && self->has_power)
        qd_room_switch_power(session, true);
    self->session = session;
    qd_room_controls_show(self->controls, subject, self->has_power);
    qd_board_set_session(self->board, session, &(QdAudience){1});
    qd_debugger_show_machine(self->debugger, qd_subject_machine(subject));
    set_paused(self, false);
    show_state(self);
}

static gboolean restart_now(void *data)
{
    QdTestRoom *self = data;
    self->timer = 0;
    restart(self);
    return G_SOURCE_REMOVE;
}

static bool plays_alike(const QdLevel *a, const QdLevel *b)
{
    return qd_level_lists_equal(a, b, QD_PICTURES) && qd_level_lists_equal(a, b, QD_BLOCKS) &&
           qd_level_lists_equal(a, b, QD_SETTINGS) && qd_level_programs_equal(a, b);
}

static void update(QdTestRoom *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    const bool is_another = subject->definition->name != self->type;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || qd_workshop_model_is_empty(self->model) ||
        (!is_another && plays_alike(self->level, subject->level))) {
        set_paused(self, self->is_paused);
        return;
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(is_another ? 0 : SETTLE_MILLISECONDS, restart_now, self);
}

static void on_pause(QdTestRoom *self)
{
    set_paused(self, !self->is_paused);
}

static void on_step(QdTestRoom *self)
{
    set_paused(self, true);
    if (qd_board_session(self->board) != NULL)
        qd_board_step(self->board);
}

// Only bodies meet in a game that is seen from above, and their overlay is the first.
static bool has_areas(QdTestRoom *self)
{
    return !qd_level_schema(qd_workshop_model_level(self->model))->vocabulary->is_top_down;
}

static void on_areas(QdTestRoom *self, GtkToggleButton *button)
{
    enum {
        /// Bodies, areas and contacts.
        SHAPE_OVERLAYS = 3
    };
    for (int overlay = 0; overlay < (has_areas(self) ? SHAPE_OVERLAYS : 1); overlay++)
        qd_debug_overlays_show(self->debug_overlays, overlay, gtk_toggle_button_get_active(button));
}

static void on_send(QdTestRoom *self, const char *signal)
{
    if (self->session != NULL)
        qd_room_send_signal(self->session, signal);
}

static void on_power(QdTestRoom *self, gboolean is_on)
{
    const bool had_supply = self->has_supply;
    self->has_supply = true;
    self->has_power = is_on;
    if (!had_supply)
        restart(self);
    else if (self->session != NULL)
        qd_room_switch_power(self->session, is_on);
}

static gboolean on_key_pressed(QdTestRoom *self, const QdKeyPress *key, QdKeyboard *keyboard)
{
    if (!gtk_widget_has_focus(GTK_WIDGET(self->board)))
        return FALSE;
    if (key->keyval == GDK_KEY_Escape) {
        g_signal_emit_by_name(self, "leave");
        return TRUE;
    }
    const QdKeyIntent intent = qd_board_key_intent(self->board, key, true);
    return intent != QD_INTENT_SHORTCUT &&
           (qd_board_key(self->board, key->keycode, true) || intent == QD_INTENT_ACCIDENTAL);
}

static void on_key_released(QdTestRoom *self, guint keycode)
{
    qd_board_key(self->board, keycode, false);
}

// It runs all the while that somebody draws or types, so it is heard only when it is played.
static void on_focus(QdTestRoom *self)
{
    qd_board_release_keys(self->board);
    qd_board_set_quiet(self->board, !gtk_widget_has_focus(GTK_WIDGET(self->board)));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_state(self);
}

static void on_line(QdTestRoom *self, const QdMachine *machine, int line)
{
    g_signal_emit_by_name(self, "line", machine, line);
}

void qd_test_room_focus(QdTestRoom *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

void qd_test_room_set_large(QdTestRoom *self, bool is_large)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), is_large);
    gtk_widget_set_vexpand(GTK_WIDGET(self->board), is_large);
}

static void qd_test_room_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qd_test_room_parent_class)->map(widget);
    g_object_connect(qd_keyboard_of(widget), "swapped-signal::pressed", on_key_pressed, widget,
                     "swapped-signal::released", on_key_released, widget, NULL);
    update(QD_TEST_ROOM(widget));
    show_state(QD_TEST_ROOM(widget));
}

static void qd_test_room_unmap(GtkWidget *widget)
{
    QdTestRoom *self = QD_TEST_ROOM(widget);
    g_signal_handlers_disconnect_by_data(qd_keyboard_of(widget), self);
    g_clear_handle_id(&self->timer, g_source_remove);
    qd_board_set_running(self->board, false);
    GTK_WIDGET_CLASS(qd_test_room_parent_class)->unmap(widget);
}

static void qd_test_room_finalize(GObject *object)
{
    QdTestRoom *self = QD_TEST_ROOM(object);
    g_clear_object(&self->debug_overlays);
    g_clear_object(&self->model);
    qd_level_free(self->level);
    g_free(self->refusal);
    G_OBJECT_CLASS(qd_test_room_parent_class)->finalize(object);
}

static void qd_test_room_class_init(QdTestRoomClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_test_room_finalize;
    widget_class->map = qd_test_room_map;
    widget_class->unmap = qd_test_room_unmap;
    g_signal_new("line", QD_TYPE_TEST_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_INT);
    g_signal_new("leave", QD_TYPE_TEST_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_BOARD);
    g_type_ensure(QD_TYPE_DEBUGGER);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    g_type_ensure(QD_TYPE_ROOM_CONTROLS);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/room.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, board);
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, debugger);
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, pause);
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, note);
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, areas);
    gtk_widget_class_bind_template_child(widget_class, QdTestRoom, controls);
    gtk_widget_class_bind_template_callback(widget_class, on_areas);
    gtk_widget_class_bind_template_callback(widget_class, on_power);
    gtk_widget_class_bind_template_callback(widget_class, on_send);
    gtk_widget_class_bind_template_callback(widget_class, on_focus);
    gtk_widget_class_bind_template_callback(widget_class, on_line);
    gtk_widget_class_bind_template_callback(widget_class, on_pause);
    gtk_widget_class_bind_template_callback(widget_class, on_step);
    gtk_widget_class_bind_template_callback(widget_class, restart);
    gtk_widget_class_bind_template_callback(widget_class, show_state);
}

static void qd_test_room_init(QdTestRoom *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->debug_overlays = qd_debug_overlays_new(self->board);
    qd_debugger_set_overlays(self->debugger, self->debug_overlays);
}

QdTestRoom *qd_test_room_new(QdWorkshopModel *model)
{
    QdTestRoom *self = g_object_new(QD_TYPE_TEST_ROOM, NULL);
    self->model = g_object_ref(model);
    qd_board_set_quiet(self->board, true);
    if (!has_areas(self))
        gtk_button_set_label(GTK_BUTTON(self->areas), C_("overlay", "Bodies"));
    g_signal_connect_object(model, "notify::subject", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return self;
}
