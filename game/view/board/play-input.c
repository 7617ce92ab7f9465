#include "play-input.h"

#include "base/i18n.h"
#include "board-input.h"
#include "common/desktop.h"
#include "input/bindings.h"
#include "input/keyboard.h"
#include "input/pad-focus.h"
#include "play-private.h"
#include "sim/registry.h"

static void toggle_pause(QdPlay *self)
{
    if (self->phase == QD_PHASE_PAUSED || self->phase == QD_PHASE_HELD)
        qd_play_enter(self, QD_PHASE_PLAYING);
    else
        qd_play_interrupt(self);
}

// True when the results ignore a game button that was just pressed.
static bool guard_takes_button(QdPlay *self)
{
    self->guard.quiet = 0;
    return self->guard.timer != 0;
}

// The keys that mute, pause, restart, leave and help. Each acts once however long it is held.
static bool press_command_key(QdPlay *self, const QdKeyPress *key, bool takes_letters)
{
    const bool mutes = takes_letters && qd_key_is_letter(key, 'm');
    const bool pauses = key->keyval == GDK_KEY_Pause || (takes_letters && qd_key_is_letter(key, 'p'));
    const bool helps = key->keyval == GDK_KEY_F1 && gtk_widget_get_visible(self->help);
    const bool escapes = key->keyval == GDK_KEY_Escape;
    const bool restarts = takes_letters && qd_key_is_letter(key, 'r') && qd_play_is_race(self);
    const bool is_command = mutes || pauses || helps || escapes || restarts;
    if (key->is_repeat || !is_command)
        return is_command;
    if (restarts)
        qd_play_restart(self);
    else if (mutes)
        g_settings_set_boolean(qd_preferences(), "muted", !g_settings_get_boolean(qd_preferences(), "muted"));
    else if (helps)
        qd_play_show_help(self);
    else if (escapes && self->is_test && self->phase == QD_PHASE_PAUSED)
        qd_play_enter(self, self->was_held ? QD_PHASE_HELD : QD_PHASE_PLAYING);
    else if (escapes && (self->is_test || self->phase == QD_PHASE_ENDED))
        g_signal_emit_by_name(self, "leave");
    else
        toggle_pause(self);
    return true;
}

static bool presses_focus(guint keyval)
{
    return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static bool works_focus(guint keyval)
{
    return presses_focus(keyval) || (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

static gboolean on_key_pressed(QdPlay *self, const QdKeyPress *key)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (self->phase == QD_PHASE_STOPPED || (focus != NULL && GTK_IS_POPOVER(gtk_widget_get_native(focus))))
        return FALSE;
    // Keys that are held count in a single step, and when play goes on.
    const bool in_play = qd_play_is_live(self) ||
                         (self->phase == QD_PHASE_HELD && gtk_widget_has_focus(GTK_WIDGET(self->board)));
    const QdKeyIntent intent = qd_board_key_intent(self->board, key, in_play || self->guard.timer != 0);
    // No shortcut in play is Ctrl with an arrow, Space or Enter, so those go on working.
    if (intent == QD_INTENT_SHORTCUT && ((key->modifiers & GDK_ALT_MASK) != 0 || !works_focus(key->keyval)))
        return press_command_key(self, key, false);
    if (in_play ? qd_board_key(self->board, key->keycode, true)
                : qd_binding_find(key->keycode, &(QdSlot){QD_KEYBOARD}) && guard_takes_button(self))
        return TRUE;
    return press_command_key(self, key, true) || intent == QD_INTENT_ACCIDENTAL ||
           (key->is_repeat && presses_focus(key->keyval));
}

static void on_key_released(QdPlay *self, guint keycode)
{
    qd_board_key(self->board, keycode, false);
}

// While another window has the focus, the player is not looking.
static void on_activity(QdPlay *self, GParamSpec *spec, GtkWindow *window)
{
    qd_play_update_screen_saver(self);
    if (gtk_window_is_active(window) || self->phase == QD_PHASE_STOPPED)
        return;
    qd_board_release_keys(self->board);
    if (!qd_board_takes_turns(self->board))
        qd_play_interrupt(self);
}

static void pause_saying(QdPlay *self, const char *text)
{
    qd_play_pause(self);
    qd_play_remark(self, text);
}

// Where one person plays at a time, the gamepad in use is theirs.
static bool shares_one_seat(QdPlay *self)
{
    const QdStatus *status = qd_session_status(qd_board_session(self->board));
    const uint32_t seats = status->is_team ? status->seats : qd_game_seats(self->level);
    return qd_board_takes_turns(self->board) || (seats & (seats - 1)) == 0;
}

// True when the press added a player, and so should do nothing else.
static bool join(QdPlay *self, int32_t gamepad)
{
    const uint32_t seats =
        shares_one_seat(self) ? qd_board_key_seats(self->board) : qd_game_open_seats(self->level);
    if (seats == 0 || qd_seating_seat_of(&self->seating, seats, gamepad) != 0)
        return false;
    if (shares_one_seat(self))
        self->seating.gamepads[g_bit_nth_lsf(seats, -1)] = 0;
    const bool is_new = qd_seating_join(&self->seating, seats, gamepad);
    qd_play_show_legends(self);
    qd_play_show_seats(self);
    if (is_new && self->phase == QD_PHASE_COUNTING) {
        qd_play_restart(self);
    } else if (is_new) {
        pause_saying(self, _("The new players take their seats when the game starts again."));
    }
    return is_new;
}

static int32_t seat_of(QdPlay *self, int32_t gamepad)
{
    return qd_seating_seat_of(&self->seating, qd_board_key_seats(self->board), gamepad);
}

static bool is_bound(QdPlay *self, int32_t gamepad, QdPadInput input)
{
    const int32_t set = qd_set_of_seat(qd_board_key_seats(self->board), seat_of(self, gamepad));
    return qd_binding_find(input, &(QdSlot){QD_GAMEPAD, set});
}

static gboolean on_input(QdPlay *self, int gamepad, int input, gboolean pressed)
{
    if (!pressed)
        qd_board_release_gamepad(self->board, gamepad, (QdPadInput)input);
    if (!pressed || self->phase == QD_PHASE_STOPPED || !qd_pad_focus_reaches(GTK_WIDGET(self)))
        return FALSE;
    if (guard_takes_button(self))
        return TRUE;
    // A stick may drift, so it adds no player.
    if ((!qd_pad_input_is_push((QdPadInput)input) || shares_one_seat(self)) && join(self, gamepad))
        return TRUE;
    if (self->phase != QD_PHASE_ENDED &&
        (input == QD_PAD_START || (input == QD_PAD_B && self->phase == QD_PHASE_PAUSED)))
        toggle_pause(self);
    else if (input == QD_PAD_BACK && qd_play_is_race(self) && !is_bound(self, gamepad, QD_PAD_BACK))
        qd_play_restart(self);
    else if (!qd_play_is_live(self))
        return FALSE;
    else if (input == QD_PAD_LEFT_SHOULDER || input == QD_PAD_RIGHT_SHOULDER)
        qd_control_layer_pick(self->controls, input == QD_PAD_LEFT_SHOULDER ? -1 : 1);
    else if (input == QD_PAD_Y)
        qd_control_layer_press_picked(self->controls);
    else if (seat_of(self, gamepad) != 0)
        qd_board_press_gamepad(self->board, gamepad, (QdPadInput)input, seat_of(self, gamepad));
    return TRUE;
}

static void on_aimed(QdPlay *self, int gamepad, double degrees)
{
    if (qd_play_is_live(self) && seat_of(self, gamepad) != 0)
        qd_board_aim(self->board, seat_of(self, gamepad), degrees);
}

static void on_unplugged(QdPlay *self, int gamepad)
{
    if (self->phase == QD_PHASE_STOPPED)
        return;
    g_autofree char *text = g_strdup_printf(_("Gamepad %d was unplugged."), gamepad);
    if (seat_of(self, gamepad) != 0 && self->phase != QD_PHASE_ENDED)
        pause_saying(self, text);
    for (int i = 0; i < QD_MAX_SEATS; i++)
        self->seating.gamepads[i] = self->seating.gamepads[i] == gamepad ? 0 : self->seating.gamepads[i];
    qd_play_show_legends(self);
}

void qd_play_start_listening(QdPlay *self)
{
    g_object_connect(qd_keyboard_of(GTK_WIDGET(self)), "swapped-signal::pressed", on_key_pressed, self,
                     "swapped-signal::released", on_key_released, self, NULL);
    g_signal_connect_swapped(gtk_widget_get_root(GTK_WIDGET(self)), "notify::is-active",
                             G_CALLBACK(on_activity), self);
    g_object_connect(qd_gamepads_default(), "swapped-signal::input", on_input, self, "swapped-signal::aimed",
                     on_aimed, self, "swapped-signal::unplugged", on_unplugged, self, NULL);
    qd_play_update_screen_saver(self);
}

void qd_play_stop_listening(QdPlay *self)
{
    g_signal_handlers_disconnect_by_data(qd_keyboard_of(GTK_WIDGET(self)), self);
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(GTK_WIDGET(self)), self);
    g_signal_handlers_disconnect_by_data(qd_gamepads_default(), self);
}
