#include "play.h"

#include "base/i18n.h"
#include "control-layer.h"
#include "games/games.h"
#include "lessons.h"
#include "level-paint.h"
#include "level/query.h"
#include "results.h"
#include "scoreboard.h"
#include "sim/check.h"
#include "sim/timeline.h"
#include "sound.h"
#include "widgets.h"

enum {
    COUNT_FROM = 3,
    COUNT_MILLISECONDS = 700,
    KEYCODES = 256,
    /// After an edit, the same inputs may win a little later.
    GRACE_SECONDS = 3,
};

typedef enum {
    STOPPED,
    COUNTING,
    PLAYING,
    HELD, ///< Paused, with no card over the board.
    PAUSED,
    ENDED
} Phase;

struct _QdPlay {
    AdwBin parent;
    QdBoard *board;
    QdScoreboard *scoreboard;
    QdSeatSetup *setup;
    QdControlLayer *controls;
    GtkLabel *countdown, *heading, *detail, *caption;
    GtkWidget *card, *portraits, *resume, *next, *restart, *leave, *buttons, *legends, *tools, *help;
    GtkExpander *players;
    GtkAdjustment *volume;
    GtkWidget *mute;

    QdLevel *level;
    QdSeating seating;
    bool is_test;
    QdRun run;       ///< How it began, without its inputs.
    QdRoster roster; ///< Of the game in play, with every seat named.
    bool has_next;
    Phase phase;
    int count;
    guint counter;
    int32_t wins[QD_MOST_SEATS];
    bool is_down[KEYCODES]; ///< Keys that went down in play, whose repeats must not press the card's buttons.
    GtkEventController *keys; ///< On the window, while the widget is on screen.
};

G_DEFINE_FINAL_TYPE(QdPlay, qd_play, ADW_TYPE_BIN)

static bool takes_turns(QdPlay *self)
{
    return qd_session_status(qd_board_session(self->board))->ticks_per_second == 0;
}

static void show_card(QdPlay *self)
{
    const QdStatus *status = qd_session_status(qd_board_session(self->board));
    const bool has_ended = self->phase == ENDED;
    const bool is_solo = qd_results_are_solo(status);
    const bool goes_on = has_ended && is_solo && status->winners != 0 && self->has_next;
    qd_board_release_keys(self->board);
    gtk_widget_set_visible(self->resume, !has_ended);
    gtk_widget_set_visible(self->next, goes_on);
    gtk_widget_set_visible(self->portraits, has_ended);
    gtk_button_set_label(GTK_BUTTON(self->restart),
                         has_ended && !is_solo ? _("Re_match") : _("Start _Again"));
    gtk_widget_remove_css_class(self->restart, "suggested-action");
    gtk_expander_set_expanded(self->players, FALSE);
    GtkWidget *likeliest = has_ended ? self->restart : self->resume;
    gtk_widget_grab_focus(qd_styled(goes_on ? self->next : likeliest, "suggested-action"));
}

static void enter(QdPlay *self, Phase phase)
{
    self->phase = phase;
    g_clear_handle_id(&self->counter, g_source_remove);
    qd_board_set_running(self->board, phase == PLAYING);
    gtk_widget_set_visible(GTK_WIDGET(self->countdown), phase == COUNTING);
    const bool is_rehearsal = self->is_test && !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (!is_rehearsal &&
        (phase == COUNTING || phase == PLAYING || (phase == HELD && gtk_widget_get_visible(self->card))))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gtk_widget_set_visible(self->card, phase == PAUSED || phase == ENDED);
    gtk_widget_set_opacity(self->legends, phase != ENDED);
    gtk_widget_set_visible(GTK_WIDGET(self->controls), phase == PLAYING);
    gtk_widget_set_sensitive(self->tools, phase == PLAYING);
    if (phase == PAUSED || phase == ENDED)
        show_card(self);
    if (phase != STOPPED)
        g_signal_emit_by_name(self->board, "changed");
}

static gboolean count_down(void *data)
{
    QdPlay *self = data;
    if (self->count == 0) {
        self->counter = 0;
        enter(self, PLAYING);
        return G_SOURCE_REMOVE;
    }
    g_autofree char *text = g_strdup_printf("%d", self->count--);
    gtk_label_set_text(self->countdown, text);
    qd_sound_play(qd_sound_default(), &(QdTone){660, 660, 0.15, 0, 0.4});
    return G_SOURCE_CONTINUE;
}

static void show_legends(QdPlay *self, uint32_t people)
{
    const QdPainter *painter = qd_painter_of(self->level);
    qd_box_empty(self->legends);
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++) {
        if ((people & qd_seat_bit(seat)) == 0)
            continue;
        const QdLook avatar = painter->avatar(seat);
        GtkWidget *owner = qd_look_view_new(&avatar, 20, 6);
        gtk_widget_set_visible(owner, !takes_turns(self));
        gtk_box_append(
            GTK_BOX(self->legends),
            qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, owner,
                       qd_keys_legend_new(people, seat, painter->buttons, GTK_ORIENTATION_HORIZONTAL), NULL));
    }
    GtkWidget *escape = qd_box_new(
        GTK_ORIENTATION_HORIZONTAL, 2,
        qd_label_new(self->is_test ? _("Back to editing") : _("Pause"), "dim-label caption key-meaning"),
        qd_styled(gtk_label_new(C_("key", "Esc")), "key-cap"), NULL);
    gtk_widget_set_valign(escape, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self->legends), escape);
}

static QdLevel *stage(QdPlay *self, QdProblems *problems)
{
    const uint32_t seats = qd_game_seats(self->level) & ~self->seating.vacant;
    const uint32_t people = qd_seating_people(&self->seating, seats);
    self->run.vacant = self->seating.vacant;
    self->run.followed = people != 0 ? people : seats;
    return qd_run_stage(&self->run, self->level, problems);
}

// NULL when the start cannot be moved to where it was asked for.
static QdSession *new_session(QdPlay *self, QdProblems *problems)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdLevel) level = stage(self, unheard);
    // Seats that were left empty for another level may be needed in this one.
    if (level == NULL) {
        self->seating.vacant = 0;
        level = stage(self, problems);
    }
    if (level == NULL)
        return NULL;
    QdSession *session = qd_session_new(level, g_random_int());
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++)
        qd_session_set_seat(session, seat, self->seating.who[seat - 1]);
    if (qd_session_status(session)->ticks_per_second == 0)
        qd_session_record(session);
    else if (self->is_test)
        qd_session_keep_timeline(session);
    return session;
}

static void begin(QdPlay *self, QdSession *session)
{
    const QdPainter *painter = qd_painter_of(self->level);
    const uint32_t seats = qd_session_status(session)->seats;
    const uint32_t people = qd_seating_people(&self->seating, seats);
    self->roster = qd_roster_complete(&self->seating.roster, people);
    qd_board_set_session(self->board, session, &(QdAudience){people, self->roster});
    qd_scoreboard_set_up(self->scoreboard, self->board, &self->roster);
    show_legends(self, qd_board_key_seats(self->board));
    gtk_widget_set_visible(GTK_WIDGET(self->caption), painter->interplay != NULL);
    gtk_widget_set_visible(self->help, painter->lessons != NULL);
    // A game with no level has its players set where it was started.
    gtk_widget_set_visible(GTK_WIDGET(self->players), qd_schema_has_terrain(qd_level_schema(self->level)));
    const char *leave =
        qd_schema_has_terrain(qd_level_schema(self->level)) ? _("Choose a _Level") : _("_Leave the Table");
    gtk_button_set_label(GTK_BUTTON(self->leave), self->is_test ? _("Back to _Editing") : leave);
    enter(self, !self->is_test && painter->counts_down ? COUNTING : PLAYING);
    if (self->phase == COUNTING) {
        self->count = COUNT_FROM;
        count_down(self);
        self->counter = g_timeout_add(COUNT_MILLISECONDS, count_down, self);
    }
}

static void restart(QdPlay *self)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdSession *session = new_session(self, problems);
    // With other players, another seat is the one that moves, and it may not fit there.
    self->run.is_moved = self->run.is_moved && session != NULL;
    begin(self, session != NULL ? session : new_session(self, problems));
}

static void set_up(QdPlay *self, const QdLevel *level, const QdSeating *seating)
{
    self->seating = *seating;
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    self->run = (QdRun){0};
    self->has_next = false;
    memset(self->wins, 0, sizeof self->wins);
}

static void seat_person(QdPlay *self)
{
    // With no seat 1, the person who would have had it takes the first that there is.
    const uint32_t seats = qd_level_seats(self->level);
    if (seats != 0 && qd_seating_people(&self->seating, seats) == 0 &&
        qd_seating_people(&self->seating, ~seats) != 0)
        self->seating.who[g_bit_nth_lsf(seats, -1)] = QD_WHO_PERSON;
}

void qd_play_start(QdPlay *self, const QdLevel *level, const QdSeating *seating)
{
    set_up(self, level, seating);
    seat_person(self);
    restart(self);
}

bool qd_play_start_test(QdPlay *self, const QdLevel *level, const QdSeating *seating, const QdPoint *start,
                        QdProblems *problems)
{
    set_up(self, level, seating);
    seat_person(self);
    self->is_test = true;
    self->run = (QdRun){.is_moved = start != NULL, .start = start != NULL ? *start : (QdPoint){0, 0}};
    QdSession *session = new_session(self, problems);
    if (session != NULL)
        begin(self, session);
    return session != NULL;
}

QdBoard *qd_play_board(QdPlay *self)
{
    return self->board;
}

void qd_play_hold(QdPlay *self, bool holds)
{
    if (self->phase != STOPPED && self->phase != (holds ? HELD : PLAYING))
        enter(self, holds ? HELD : PLAYING);
}

void qd_play_step(QdPlay *self)
{
    qd_play_hold(self, true);
    qd_board_step(self->board);
}

void qd_play_seek(QdPlay *self, int32_t tick)
{
    qd_play_hold(self, true);
    qd_board_seek(self->board, tick);
}

QdRun qd_play_run(QdPlay *self)
{
    const QdSession *session = qd_board_session(self->board);
    QdRun run = self->run;
    if (session == NULL || qd_session_length(session) == 0)
        return run;
    const QdStatus *status = qd_session_status(session);
    run.seed = qd_session_seed(session);
    run.inputs = g_array_copy((QdInputs *)qd_session_inputs(session));
    run.ticks = qd_session_length(session) + (status->over ? GRACE_SECONDS * status->ticks_per_second : 0);
    return run;
}

void qd_play_resume(QdPlay *self, QdSession *session, const QdRoster *roster)
{
    QdSeating seating = {.roster = *roster};
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++)
        seating.who[seat - 1] = qd_session_seat(session, seat);
    set_up(self, qd_session_level(session), &seating);
    begin(self, session);
}

void qd_play_offer_next(QdPlay *self, bool has_next)
{
    self->has_next = has_next;
}

const QdSession *qd_play_session(QdPlay *self)
{
    return qd_board_session(self->board);
}

QdRoster qd_play_roster(QdPlay *self)
{
    return self->roster;
}

void qd_play_stop(QdPlay *self)
{
    enter(self, STOPPED);
    qd_board_set_session(self->board, NULL, &(QdAudience){0});
}

const QdSeating *qd_play_seating(QdPlay *self)
{
    return &self->seating;
}

GtkWidget *qd_play_add_button(QdPlay *self, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name", action, NULL);
    gtk_box_prepend(GTK_BOX(self->buttons), button);
    return button;
}

void qd_play_pause(QdPlay *self)
{
    if (self->phase != COUNTING && self->phase != PLAYING && self->phase != HELD)
        return;
    gtk_label_set_text(self->heading, _("Paused"));
    const char *title = qd_level_text(self->level, QD_TEXT_TITLE);
    gtk_label_set_text(self->detail, title != NULL ? title : "");
    enter(self, PAUSED);
}

// A designer pauses in order to look, so nothing is put over the board.
static void interrupt(QdPlay *self)
{
    if (!self->is_test)
        qd_play_pause(self);
    else if (self->phase == PLAYING)
        enter(self, HELD);
}

static void on_resume(QdPlay *self)
{
    enter(self, PLAYING);
}

static void on_leave(QdPlay *self)
{
    g_signal_emit_by_name(self, "leave");
}

static void on_mute(GtkButton *button)
{
    gtk_button_set_icon_name(button, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button))
                                         ? "audio-volume-muted-symbolic"
                                         : "audio-volume-high-symbolic");
}

static void on_next(QdPlay *self)
{
    g_signal_emit_by_name(self, "next");
}

static void on_help(QdPlay *self)
{
    qd_lessons_show(GTK_WIDGET(self), qd_painter_of(self->level));
}

static void on_changed(QdPlay *self)
{
    qd_scoreboard_update(self->scoreboard, self->board);
}

static void on_stepped(QdPlay *self)
{
    if (takes_turns(self))
        g_signal_emit_by_name(self, "moved");
}

static void on_players_opened(QdPlay *self)
{
    if (gtk_expander_get_expanded(self->players))
        qd_seat_setup_show(self->setup, self->level, &self->seating);
}

static void on_seats_changed(QdPlay *self)
{
    self->seating = *qd_seat_setup_seating(self->setup);
    memset(self->wins, 0, sizeof self->wins);
    gtk_label_set_text(self->detail, _("The new players take their seats when the game starts again."));
}

static void on_ended(QdPlay *self)
{
    const QdSession *session = qd_board_session(self->board);
    const QdStatus *status = qd_session_status(session);
    for (int i = 0; i < QD_MOST_SEATS; i++)
        self->wins[i] += (int32_t)(status->winners >> i & 1);
    g_autofree char *heading = qd_results_heading(session, &self->roster);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->detail,
                       status->winners == 0 && status->ticks_left == 0 ? _("Time ran out.") : "");
    qd_results_show(self->portraits, session, &self->roster, self->wins);
    enter(self, ENDED);
    g_signal_emit_by_name(self, "ended");
    if ((status->winners & qd_seating_people(&self->seating, status->seats)) != 0)
        g_signal_emit_by_name(self, "won");
}

void qd_play_remark(QdPlay *self, const char *text)
{
    gtk_label_set_text(self->detail, text);
}

static gboolean on_key_pressed(QdPlay *self, guint keyval, guint keycode, GdkModifierType state)
{
    // Keys that are held count in a single step, and when play goes on.
    const bool in_play = self->phase == COUNTING || self->phase == PLAYING ||
                         (self->phase == HELD && gtk_widget_has_focus(GTK_WIDGET(self->board)));
    const bool is_shortcut =
        (state & GDK_ALT_MASK) != 0 ||
        ((state & GDK_CONTROL_MASK) != 0 && keycode >= qd_keycode_of('1') && keycode <= qd_keycode_of('0'));
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (self->phase == STOPPED || (focus != NULL && GTK_IS_POPOVER(gtk_widget_get_native(focus))))
        return FALSE;
    if (in_play && !is_shortcut && qd_board_key(self->board, keycode, true))
        self->is_down[keycode % KEYCODES] = true;
    if (self->is_down[keycode % KEYCODES])
        return TRUE;
    if (gdk_keyval_to_lower(keyval) == GDK_KEY_m && (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) == 0) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->mute),
                                     !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->mute)));
    } else if (keyval == GDK_KEY_F1 && gtk_widget_get_visible(self->help)) {
        on_help(self);
    } else if (keyval == GDK_KEY_Escape && (self->is_test || self->phase == ENDED)) {
        on_leave(self);
    } else if (keyval != GDK_KEY_Escape && keyval != GDK_KEY_Pause &&
               gdk_keyval_to_lower(keyval) != GDK_KEY_p) {
        return FALSE;
    } else if (self->phase == PAUSED || self->phase == HELD) {
        on_resume(self);
    } else {
        interrupt(self);
    }
    return TRUE;
}

static void on_key_released(QdPlay *self, guint keyval, guint keycode, GdkModifierType state)
{
    self->is_down[keycode % KEYCODES] = false;
    qd_board_key(self->board, keycode, false);
}

// Key releases are lost while another window has the focus, and the player is not looking.
static void on_activity(QdPlay *self, GParamSpec *spec, GtkWindow *window)
{
    memset(self->is_down, 0, sizeof self->is_down);
    if (gtk_window_is_active(window) || self->phase == STOPPED)
        return;
    qd_board_release_keys(self->board);
    if (!takes_turns(self))
        interrupt(self);
}

static void qd_play_map(GtkWidget *widget)
{
    QdPlay *self = QD_PLAY(widget);
    GTK_WIDGET_CLASS(qd_play_parent_class)->map(widget);
    memset(self->is_down, 0, sizeof self->is_down);
    // In the capture phase, or focus navigation would take the arrows and Space.
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    self->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(self->keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(window, self->keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity), self);
}

static gboolean drop_controller(void *keys)
{
    GtkWidget *window = gtk_event_controller_get_widget(keys);
    if (window != NULL)
        gtk_widget_remove_controller(window, keys);
    return G_SOURCE_REMOVE;
}

static void qd_play_unmap(GtkWidget *widget)
{
    QdPlay *self = QD_PLAY(widget);
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), self);
    g_signal_handlers_disconnect_by_data(self->keys, self);
    // Esc unmaps the widget from inside this very controller's handler, so it goes a moment later.
    g_idle_add_full(G_PRIORITY_DEFAULT, drop_controller, g_object_ref(g_steal_pointer(&self->keys)),
                    g_object_unref);
    interrupt(self);
    GTK_WIDGET_CLASS(qd_play_parent_class)->unmap(widget);
}

static void qd_play_dispose(GObject *object)
{
    QdPlay *self = QD_PLAY(object);
    g_clear_handle_id(&self->counter, g_source_remove);
    g_clear_pointer(&self->level, qd_level_free);
    G_OBJECT_CLASS(qd_play_parent_class)->dispose(object);
}

static void qd_play_class_init(QdPlayClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_play_dispose;
    widget->map = qd_play_map;
    widget->unmap = qd_play_unmap;
    g_signal_new("ended", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("leave", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("next", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("won", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("moved", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(QD_TYPE_BOARD);
    g_type_ensure(QD_TYPE_CONTROL_LAYER);
    g_type_ensure(QD_TYPE_SCOREBOARD);
    g_type_ensure(QD_TYPE_SEAT_SETUP);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/view/play.ui");
    gtk_widget_class_bind_template_child(widget, QdPlay, board);
    gtk_widget_class_bind_template_child(widget, QdPlay, scoreboard);
    gtk_widget_class_bind_template_child(widget, QdPlay, setup);
    gtk_widget_class_bind_template_child(widget, QdPlay, countdown);
    gtk_widget_class_bind_template_child(widget, QdPlay, heading);
    gtk_widget_class_bind_template_child(widget, QdPlay, detail);
    gtk_widget_class_bind_template_child(widget, QdPlay, card);
    gtk_widget_class_bind_template_child(widget, QdPlay, portraits);
    gtk_widget_class_bind_template_child(widget, QdPlay, resume);
    gtk_widget_class_bind_template_child(widget, QdPlay, restart);
    gtk_widget_class_bind_template_child(widget, QdPlay, leave);
    gtk_widget_class_bind_template_child(widget, QdPlay, buttons);
    gtk_widget_class_bind_template_child(widget, QdPlay, legends);
    gtk_widget_class_bind_template_child(widget, QdPlay, players);
    gtk_widget_class_bind_template_child(widget, QdPlay, volume);
    gtk_widget_class_bind_template_child(widget, QdPlay, mute);
    gtk_widget_class_bind_template_child(widget, QdPlay, controls);
    gtk_widget_class_bind_template_child(widget, QdPlay, caption);
    gtk_widget_class_bind_template_child(widget, QdPlay, tools);
    gtk_widget_class_bind_template_child(widget, QdPlay, help);
    gtk_widget_class_bind_template_child(widget, QdPlay, next);
    gtk_widget_class_bind_template_callback(widget, on_next);
    gtk_widget_class_bind_template_callback(widget, on_help);
    gtk_widget_class_bind_template_callback(widget, on_changed);
    gtk_widget_class_bind_template_callback(widget, restart);
    gtk_widget_class_bind_template_callback(widget, on_resume);
    gtk_widget_class_bind_template_callback(widget, on_leave);
    gtk_widget_class_bind_template_callback(widget, on_mute);
    gtk_widget_class_bind_template_callback(widget, on_stepped);
    gtk_widget_class_bind_template_callback(widget, on_ended);
    gtk_widget_class_bind_template_callback(widget, on_players_opened);
    gtk_widget_class_bind_template_callback(widget, on_seats_changed);
}

static void qd_play_init(QdPlay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->board, "interrupted", G_CALLBACK(interrupt), self);
    qd_control_layer_connect(self->controls, self->board, GTK_BOX(self->tools), self->caption);
    g_object_bind_property(qd_sound_default(), "volume", self->volume, "value",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    g_object_bind_property(qd_sound_default(), "muted", self->mute, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}
