#include "play-private.h"

#include "base/i18n.h"
#include "desktop.h"
#include "games/games.h"
#include "input/pad-focus.h"

static bool is_live(const QdPlay *self)
{
    return self->phase == QD_PHASE_COUNTING || self->phase == QD_PHASE_PLAYING;
}

static void toggle_pause(QdPlay *self)
{
    if (self->phase == QD_PHASE_PAUSED || self->phase == QD_PHASE_HELD)
        qd_play_enter(self, QD_PHASE_PLAYING);
    else
        qd_play_interrupt(self);
}

static gboolean on_key_pressed(QdPlay *self, guint keyval, guint keycode, GdkModifierType state)
{
    // Keys that are held count in a single step, and when play goes on.
    const bool in_play =
        is_live(self) || (self->phase == QD_PHASE_HELD && gtk_widget_has_focus(GTK_WIDGET(self->board)));
    const bool is_shortcut =
        (state & GDK_ALT_MASK) != 0 ||
        ((state & GDK_CONTROL_MASK) != 0 && keycode >= qd_keycode_of('1') && keycode <= qd_keycode_of('0'));
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (self->phase == QD_PHASE_STOPPED || (focus != NULL && GTK_IS_POPOVER(gtk_widget_get_native(focus))))
        return FALSE;
    if (in_play && !is_shortcut && qd_board_key(self->board, keycode, true))
        self->is_down[keycode % QD_KEYCODES] = true;
    if (self->is_down[keycode % QD_KEYCODES])
        return TRUE;
    const guint letter = (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) == 0 ? gdk_keyval_to_lower(keyval) : 0;
    if (letter == GDK_KEY_m)
        g_settings_set_boolean(qd_preferences(), "muted", !g_settings_get_boolean(qd_preferences(), "muted"));
    else if (keyval == GDK_KEY_F1 && gtk_widget_get_visible(self->help))
        qd_play_show_help(self);
    else if (keyval == GDK_KEY_Escape && (self->is_test || self->phase == QD_PHASE_ENDED))
        g_signal_emit_by_name(self, "leave");
    else if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause || letter == GDK_KEY_p)
        toggle_pause(self);
    else
        return FALSE;
    return TRUE;
}

static void on_key_released(QdPlay *self, guint keyval, guint keycode, GdkModifierType state)
{
    self->is_down[keycode % QD_KEYCODES] = false;
    qd_board_key(self->board, keycode, false);
}

// Key releases are lost while another window has the focus, and the player is not looking.
static void on_activity(QdPlay *self, GParamSpec *spec, GtkWindow *window)
{
    memset(self->is_down, 0, sizeof self->is_down);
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
    const uint32_t seats = qd_game_seats(self->level);
    return qd_board_takes_turns(self->board) || (seats & (seats - 1)) == 0;
}

// True when the press added a player, and so should do nothing else.
static bool join(QdPlay *self, int32_t gamepad)
{
    const uint32_t seats =
        shares_one_seat(self) ? qd_board_key_seats(self->board) : qd_game_seats(self->level);
    if (seats == 0 || qd_seating_seat_of(&self->seating, seats, gamepad) != 0)
        return false;
    if (shares_one_seat(self))
        self->seating.gamepads[g_bit_nth_lsf(seats, -1)] = 0;
    const bool is_new = qd_seating_join(&self->seating, seats, gamepad);
    qd_play_show_legends(self);
    if (gtk_expander_get_expanded(self->players))
        qd_seat_setup_show(self->setup, self->level, &self->seating);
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

static gboolean on_input(QdPlay *self, int gamepad, int input, gboolean pressed)
{
    if (!pressed)
        qd_board_release_gamepad(self->board, gamepad, (QdPadInput)input);
    if (!pressed || self->phase == QD_PHASE_STOPPED || !qd_pad_focus_reaches(GTK_WIDGET(self)))
        return FALSE;
    // A stick may drift, so it adds no player.
    if ((input < QD_PAD_PUSH_UP || shares_one_seat(self)) && join(self, gamepad))
        return TRUE;
    if (self->phase != QD_PHASE_ENDED &&
        (input == QD_PAD_START || (input == QD_PAD_B && self->phase == QD_PHASE_PAUSED)))
        toggle_pause(self);
    else if (!is_live(self))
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
    if (is_live(self) && seat_of(self, gamepad) != 0)
        qd_board_aim(self->board, degrees);
}

static void on_unplugged(QdPlay *self, int gamepad)
{
    if (self->phase == QD_PHASE_STOPPED)
        return;
    g_autofree char *text = g_strdup_printf(_("Gamepad %d was unplugged."), gamepad);
    if (seat_of(self, gamepad) != 0 && self->phase != QD_PHASE_ENDED)
        pause_saying(self, text);
    for (int i = 0; i < QD_MOST_SEATS; i++)
        self->seating.gamepads[i] = self->seating.gamepads[i] == gamepad ? 0 : self->seating.gamepads[i];
    qd_play_show_legends(self);
}

void qd_play_listen(QdPlay *self)
{
    memset(self->is_down, 0, sizeof self->is_down);
    // In the capture phase, or focus navigation would take the arrows and Space.
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    self->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(self->keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(window, self->keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity), self);
    g_object_connect(qd_gamepads_default(), "swapped-signal::input", on_input, self, "swapped-signal::aimed",
                     on_aimed, self, "swapped-signal::unplugged", on_unplugged, self, NULL);
}

static gboolean drop_controller(void *keys)
{
    GtkWidget *window = gtk_event_controller_get_widget(keys);
    if (window != NULL)
        gtk_widget_remove_controller(window, keys);
    return G_SOURCE_REMOVE;
}

void qd_play_stop_listening(QdPlay *self)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(GTK_WIDGET(self)), self);
    g_signal_handlers_disconnect_by_data(qd_gamepads_default(), self);
    g_signal_handlers_disconnect_by_data(self->keys, self);
    // Esc unmaps the widget from inside this very controller's handler, so it goes a moment later.
    g_idle_add_full(G_PRIORITY_DEFAULT, drop_controller, g_object_ref(g_steal_pointer(&self->keys)),
                    g_object_unref);
}
