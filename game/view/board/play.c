#include "play.h"

#include "base/i18n.h"
#include "board-input.h"
#include "board-words.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "input/pad-focus.h"
#include "lessons-dialog.h"
#include "level/query.h"
#include "play-input.h"
#include "play-private.h"
#include "renderers.h"
#include "results.h"
#include "sim/goal-words.h"
#include "sim/registry.h"
#include "sim/timeline.h"

enum {
    /// After an edit, the same inputs may win a little later.
    GRACE_SECONDS = 3,
};

/// In milliseconds. The results ignore game buttons for the least time, and then until those have been quiet.
enum {
    MIN_GUARD = 1000,
    MAX_GUARD = 3000,
    GUARD_QUIET = 500,
    GUARD_STEP = 100,
};

G_DEFINE_FINAL_TYPE(QdPlay, qd_play, ADW_TYPE_BIN)

bool qd_play_is_live(const QdPlay *self)
{
    return self->phase == QD_PHASE_COUNTING || self->phase == QD_PHASE_PLAYING;
}

bool qd_play_is_race(const QdPlay *self)
{
    return qd_board_session(self->board) != NULL && qd_session_status(qd_board_session(self->board))->is_race;
}

void qd_play_update_screen_saver(QdPlay *self)
{
    // A game of turns does not pause behind another window.
    qd_idle_inhibitor_set(&self->inhibitor, qd_play_is_live(self) && qd_pad_focus_reaches(GTK_WIDGET(self)));
}

static gboolean step_guard(void *data)
{
    QdPlay *self = data;
    self->guard.elapsed += GUARD_STEP;
    self->guard.quiet += GUARD_STEP;
    if (self->guard.elapsed < (self->guard.quiet < GUARD_QUIET ? MAX_GUARD : MIN_GUARD))
        return G_SOURCE_CONTINUE;
    self->guard.timer = 0;
    return G_SOURCE_REMOVE;
}

// In steps and not by the clock, so that presses that queued up during a stall are still ignored.
static void guard_results(QdPlay *self)
{
    self->guard.elapsed = 0;
    self->guard.quiet = 0;
    self->guard.timer = g_timeout_add(GUARD_STEP, step_guard, self);
}

static QdNextOffer next_offer(const QdPlay *self, const QdStatus *status)
{
    const uint32_t people = qd_seating_people(&self->seating, status->seats);
    if (!self->has_next || (status->winners & (qd_results_are_solo(status) ? ~0U : people)) == 0)
        return QD_NEXT_HIDDEN;
    // A person who lost wants a rematch.
    return (people & ~status->winners) == 0 ? QD_NEXT_SUGGESTED : QD_NEXT_OFFERED;
}

static void show_card(QdPlay *self)
{
    const QdStatus *status = qd_session_status(qd_board_session(self->board));
    qd_board_release_keys(self->board);
    qd_play_card_show_game(self->card, qd_board_session(self->board), !self->is_test);
    if (self->phase == QD_PHASE_ENDED)
        qd_play_card_offer_rematch(self->card, qd_results_are_solo(status), next_offer(self, status));
    else
        qd_play_card_offer_resume(self->card);
}

void qd_play_enter(QdPlay *self, QdPhase phase)
{
    const bool toggles_card = (self->phase == QD_PHASE_PAUSED) != (phase == QD_PHASE_PAUSED);
    self->phase = phase;
    if (self->is_test && toggles_card && phase != QD_PHASE_STOPPED)
        qd_play_show_legends(self);
    g_clear_handle_id(&self->counter, g_source_remove);
    g_clear_handle_id(&self->guard.timer, g_source_remove);
    qd_play_update_screen_saver(self);
    qd_board_set_running(self->board, phase == QD_PHASE_PLAYING);
    // A designer plays the same few seconds over and over, so a playtest has its own speeds.
    if (!self->is_test && self->level != NULL) {
        const int speed = g_settings_get_int(qd_preferences(), "game-speed");
        qd_board_set_speed(self->board, speed / 100.0);
        self->is_assisted |=
            phase == QD_PHASE_PLAYING && speed < 100 && qd_game_of(self->level)->assists != NULL;
    }
    qd_board_set_music(self->board, phase == QD_PHASE_PLAYING);
    gtk_widget_set_opacity(GTK_WIDGET(self->coach), phase == QD_PHASE_COUNTING || phase == QD_PHASE_PLAYING);
    gtk_widget_set_visible(GTK_WIDGET(self->countdown), phase == QD_PHASE_COUNTING);
    const bool is_warm_up = self->is_test && !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (!is_warm_up && (phase == QD_PHASE_COUNTING || phase == QD_PHASE_PLAYING ||
                        (phase == QD_PHASE_HELD && gtk_widget_get_visible(GTK_WIDGET(self->card)))))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gtk_widget_set_visible(GTK_WIDGET(self->card), phase == QD_PHASE_PAUSED || phase == QD_PHASE_ENDED);
    gtk_widget_set_opacity(GTK_WIDGET(self->legends), phase != QD_PHASE_ENDED);
    gtk_widget_set_visible(GTK_WIDGET(self->controls), phase == QD_PHASE_PLAYING);
    gtk_widget_set_sensitive(self->tools, phase == QD_PHASE_PLAYING);
    if (phase == QD_PHASE_PAUSED || phase == QD_PHASE_ENDED)
        show_card(self);
    if (phase != QD_PHASE_STOPPED)
        qd_board_refresh(self->board);
}

void qd_play_show_legends(QdPlay *self)
{
    const uint32_t people = qd_board_key_seats(self->board);
    const bool has_gamepad =
        people != 0 &&
        qd_gamepads_name(qd_gamepads_default(), self->seating.gamepads[g_bit_nth_lsf(people, -1)]) != NULL;
    qd_board_set_gamepads(self->board, self->seating.gamepads);
    qd_legend_bar_show_seats(self->legends, self->board, &self->seating);
    const char *in_test = self->phase == QD_PHASE_PAUSED ? _("Back to the playtest") : _("Back to editing");
    qd_legend_bar_show_exit(self->legends, has_gamepad && !self->is_test ? QD_GAMEPAD : QD_KEYBOARD,
                            self->is_test ? in_test : _("Pause"));
    qd_legend_bar_show_restart(self->legends, has_gamepad ? QD_GAMEPAD : QD_KEYBOARD, qd_play_is_race(self));
    qd_coach_set_device(self->coach, has_gamepad ? QD_GAMEPAD : QD_KEYBOARD);
}

QdBoard *qd_play_board(QdPlay *self)
{
    return self->board;
}

void qd_play_hold(QdPlay *self, bool holds)
{
    if (self->phase != QD_PHASE_STOPPED && self->phase != (holds ? QD_PHASE_HELD : QD_PHASE_PLAYING))
        qd_play_enter(self, holds ? QD_PHASE_HELD : QD_PHASE_PLAYING);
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

QdCoach *qd_play_coach(QdPlay *self)
{
    return self->coach;
}

void qd_play_set_rival(QdPlay *self, QdReplay *replay)
{
    g_clear_pointer(&self->rival, qd_replay_free);
    self->rival = replay;
}

bool qd_play_is_assisted(QdPlay *self)
{
    return self->is_assisted;
}

void qd_play_offer_next(QdPlay *self, QdSequel sequel)
{
    self->has_next = sequel != QD_SEQUEL_NONE;
    qd_play_card_lead_to_ending(self->card, sequel == QD_SEQUEL_ENDING);
    if (self->phase == QD_PHASE_ENDED)
        show_card(self);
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
    // GTK 4.8 leaks a widget that is hidden with the focus in it, if an ancestor is hidden straight after.
    if ((gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    qd_play_put_away(self);
    qd_coach_stop(self->coach);
    qd_play_enter(self, QD_PHASE_STOPPED);
    qd_board_set_session(self->board, NULL, &(QdAudience){0});
    g_clear_pointer(&self->ghost, qd_ghost_free);
}

QdSeating qd_play_seating(QdPlay *self)
{
    QdSeating chosen = self->seating;
    chosen.vacant |= self->drafted;
    return chosen;
}

GtkWidget *qd_play_add_button(QdPlay *self, const char *label, const char *action)
{
    return qd_play_card_add_button(self->card, label, action);
}

void qd_play_pause(QdPlay *self)
{
    if (self->phase != QD_PHASE_COUNTING && self->phase != QD_PHASE_PLAYING && self->phase != QD_PHASE_HELD)
        return;
    g_autofree char *title = qd_shorten(qd_level_text(self->level, QD_TEXT_TITLE), QD_MAX_TITLE);
    const int32_t rate = qd_session_status(qd_board_session(self->board))->ticks_per_second;
    g_autofree char *time = self->ghost != NULL ? qd_time_text(qd_ghost_time(self->ghost), rate) : NULL;
    g_autofree char *race = time != NULL ? g_strdup_printf(_("The ghost’s time to beat is %s."), time) : NULL;
    g_autofree char *detail = g_strjoin("\n", title, race, NULL);
    g_object_set(self->card, "heading", _("Paused"), "detail", detail, NULL);
    self->was_held = self->phase == QD_PHASE_HELD;
    qd_play_enter(self, QD_PHASE_PAUSED);
}

void qd_play_show_players(QdPlay *self)
{
    qd_play_pause(self);
    g_object_set(self->card, "players-expanded", TRUE, NULL);
}

void qd_play_interrupt(QdPlay *self)
{
    if (!self->is_test)
        qd_play_pause(self);
    else if (self->phase == QD_PHASE_PLAYING)
        qd_play_enter(self, QD_PHASE_HELD);
}

void qd_play_show_help(QdPlay *self)
{
    qd_lessons_dialog_show(GTK_WIDGET(self), qd_renderer_of(self->level));
}

static void on_changed(QdPlay *self)
{
    if (self->ghost != NULL)
        qd_ghost_follow(self->ghost, qd_session_status(qd_board_session(self->board)));
    qd_scoreboard_update(self->scoreboard, self->board);
    qd_play_show_news(self);
}

static void on_stepped(QdPlay *self)
{
    if (qd_board_takes_turns(self->board))
        g_signal_emit_by_name(self, "moved");
}

void qd_play_show_seats(QdPlay *self)
{
    gboolean is_expanded = FALSE;
    g_object_get(self->card, "players-expanded", &is_expanded, NULL);
    if (is_expanded)
        qd_seat_setup_show(qd_play_card_seat_setup(self->card), self->level, &self->seating);
}

static void on_seats_changed(QdPlay *self, QdSeatSetup *setup)
{
    self->drafted &= self->seating.vacant == qd_seat_setup_seating(setup)->vacant ? UINT32_MAX : 0;
    self->seating = *qd_seat_setup_seating(setup);
    memset(self->wins, 0, sizeof self->wins);
    qd_play_remark(self, _("The new players take their seats when the game starts again."));
}

static void on_assists_changed(QdPlay *self)
{
    qd_play_remark(self, _("Assists count from the next start, and are marked on your record."));
}

static void compare_with_ghost(QdPlay *self, const QdStatus *status)
{
    g_autofree char *time = qd_time_text(qd_ghost_time(self->ghost), status->ticks_per_second);
    g_autofree char *text = g_strdup_printf(qd_status_time(status) < qd_ghost_time(self->ghost)
                                                ? _("You beat the ghost’s time of %s.")
                                                : _("The ghost’s time was %s."),
                                            time);
    qd_play_remark(self, text);
}

static void on_ended(QdPlay *self)
{
    const QdSession *session = qd_board_session(self->board);
    const QdStatus *status = qd_session_status(session);
    for (int i = 0; i < QD_MAX_SEATS; i++)
        self->wins[i] += (int32_t)(status->winners >> i & 1);
    qd_play_card_set_results(self->card, session, &self->roster, self->wins);
    g_autofree char *loss = qd_loss_words(session);
    g_autofree char *start = qd_shorten(loss, QD_MAX_DESCRIPTION);
    g_autofree char *reason = qd_board_name_controls(self->board, start, 0);
    qd_play_remark(self, reason);
    if (self->ghost != NULL && status->winners != 0)
        compare_with_ghost(self, status);
    qd_play_enter(self, QD_PHASE_ENDED);
    guard_results(self);
    g_signal_emit_by_name(self, "ended");
    if ((status->winners & qd_seating_people(&self->seating, status->seats)) != 0)
        g_signal_emit_by_name(self, "won");
}

void qd_play_remark(QdPlay *self, const char *text)
{
    g_object_set(self->card, "detail", text, NULL);
}

static void act_resume(GtkWidget *play, const char *action, GVariant *parameter)
{
    qd_play_enter(QD_PLAY(play), QD_PHASE_PLAYING);
}

static void act_next(GtkWidget *play, const char *action, GVariant *parameter)
{
    g_signal_emit_by_name(play, "next");
}

static void act_restart(GtkWidget *play, const char *action, GVariant *parameter)
{
    qd_play_restart(QD_PLAY(play));
}

static void act_leave(GtkWidget *play, const char *action, GVariant *parameter)
{
    g_signal_emit_by_name(play, "leave");
}

static void act_help(GtkWidget *play, const char *action, GVariant *parameter)
{
    qd_play_show_help(QD_PLAY(play));
}

static void qd_play_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qd_play_parent_class)->map(widget);
    qd_play_start_listening(QD_PLAY(widget));
}

static void qd_play_unmap(GtkWidget *widget)
{
    qd_play_stop_listening(QD_PLAY(widget));
    qd_play_interrupt(QD_PLAY(widget));
    GTK_WIDGET_CLASS(qd_play_parent_class)->unmap(widget);
}

static void qd_play_dispose(GObject *object)
{
    QdPlay *self = QD_PLAY(object);
    g_clear_handle_id(&self->counter, g_source_remove);
    g_clear_handle_id(&self->guard.timer, g_source_remove);
    g_clear_pointer(&self->level, qd_level_free);
    g_clear_pointer(&self->rival, qd_replay_free);
    G_OBJECT_CLASS(qd_play_parent_class)->dispose(object);
    g_clear_pointer(&self->ghost, qd_ghost_free);
}

static void qd_play_class_init(QdPlayClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_play_dispose;
    widget->map = qd_play_map;
    widget->unmap = qd_play_unmap;
    g_signal_new("ended", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("abandoned", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("leave", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("next", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("won", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("moved", QD_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(QD_TYPE_BOARD);
    g_type_ensure(QD_TYPE_COACH);
    g_type_ensure(QD_TYPE_CONTROL_LAYER);
    g_type_ensure(QD_TYPE_LEGEND_BAR);
    g_type_ensure(QD_TYPE_PLAY_CARD);
    g_type_ensure(QD_TYPE_SCOREBOARD);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/view/board/play.ui");
    gtk_widget_class_bind_template_child(widget, QdPlay, board);
    gtk_widget_class_bind_template_child(widget, QdPlay, scoreboard);
    gtk_widget_class_bind_template_child(widget, QdPlay, card);
    gtk_widget_class_bind_template_child(widget, QdPlay, legends);
    gtk_widget_class_bind_template_child(widget, QdPlay, controls);
    gtk_widget_class_bind_template_child(widget, QdPlay, coach);
    gtk_widget_class_bind_template_child(widget, QdPlay, countdown);
    gtk_widget_class_bind_template_child(widget, QdPlay, caption);
    gtk_widget_class_bind_template_child(widget, QdPlay, tools);
    gtk_widget_class_bind_template_child(widget, QdPlay, tool_row);
    gtk_widget_class_bind_template_child(widget, QdPlay, notice);
    gtk_widget_class_bind_template_child(widget, QdPlay, narrator);
    gtk_widget_class_bind_template_child(widget, QdPlay, help);
    gtk_widget_class_bind_template_callback(widget, on_changed);
    gtk_widget_class_bind_template_callback(widget, on_stepped);
    gtk_widget_class_bind_template_callback(widget, on_ended);
    gtk_widget_class_bind_template_callback(widget, qd_play_interrupt);
    gtk_widget_class_bind_template_callback(widget, qd_play_show_seats);
    gtk_widget_class_install_action(widget, "play.resume", NULL, act_resume);
    gtk_widget_class_install_action(widget, "play.next", NULL, act_next);
    gtk_widget_class_install_action(widget, "play.restart", NULL, act_restart);
    gtk_widget_class_install_action(widget, "play.leave", NULL, act_leave);
    gtk_widget_class_install_action(widget, "play.help", NULL, act_help);
}

static void qd_play_init(QdPlay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_idle_inhibitor_init(&self->inhibitor, GTK_WIDGET(self));
    g_signal_connect_object(qd_play_card_seat_setup(self->card), "changed", G_CALLBACK(on_seats_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_play_card_assists(self->card), "changed", G_CALLBACK(on_assists_changed), self,
                            G_CONNECT_SWAPPED);
}
