#include "board-private.h"

// Every input wakes the board, since it may change the picture.

bool qd_board_takes_clicks(QdBoard *self)
{
    const QdSeatController *controller = qd_runner_controller(self->runner);
    return qd_board_is_running(self) && controller != NULL && controller->type->point != NULL;
}

uint32_t qd_board_key_seats(QdBoard *self)
{
    const uint32_t people = qd_runner_people(self->runner);
    return qd_board_takes_turns(self) ? people & -people : people;
}

void qd_board_activate(QdBoard *self, const QdControl *control)
{
    qd_board_wake(self);
    if (qd_runner_activate(self->runner, control->id))
        g_signal_emit_by_name(self, "tried",
                              control->kind == QD_CONTROL_TOOL ? QD_TRIED_TOOL : QD_TRIED_ALL_BUTTONS);
}

void qd_board_aim(QdBoard *self, int32_t seat, double degrees)
{
    qd_board_wake(self);
    if (qd_runner_aim(self->runner, seat, degrees))
        g_signal_emit_by_name(self, "tried", 1U << QD_BUTTON_SECOND);
}

void qd_board_hover(QdBoard *self, int32_t control)
{
    qd_board_wake(self);
    qd_runner_hover(self->runner, control);
}

static void point(QdBoard *self, QdPointerAction action, double x, double y)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    qd_board_wake(self);
    qd_runner_point(self->runner, action, (QdVector){x * scale, y * scale});
}

static void on_motion(QdBoard *self, double x, double y)
{
    if (!qd_board_takes_turns(self))
        point(self, QD_POINTER_MOVED, x, y);
}

static void on_leave(QdBoard *self)
{
    point(self, QD_POINTER_LEFT, 0, 0);
}

// A drag, because a click gesture gives up its release once the pointer has moved.
static void on_drag_begin(QdBoard *self, double x, double y, GtkGestureSingle *drag)
{
    const bool is_primary = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_PRIMARY;
    point(self, is_primary ? QD_POINTER_PRESSED : QD_POINTER_CANCELLED, x, y);
    if (is_primary && qd_board_takes_clicks(self) && !qd_board_takes_turns(self))
        g_signal_emit_by_name(self, "tried", QD_TRIED_ALL_BUTTONS & ~QD_MOVES);
}

static void on_drag_end(QdBoard *self)
{
    point(self, QD_POINTER_RELEASED, 0, 0);
}

static bool press_control_key(QdBoard *self, guint keycode)
{
    QdControls controls;
    qd_board_list_controls(self, 0, 0, &controls);
    for (const QdControl *control = controls.list; control < controls.list + controls.length; control++) {
        if (control->key == 0 || qd_keycode_of(control->key) != keycode)
            continue;
        if (qd_hands_press(&self->hands, keycode, 0, QD_BUTTON_UP) && !control->disabled)
            qd_board_activate(self, control);
        return true;
    }
    return false;
}

static bool uses_button(const QdBoard *self, int32_t seat, QdButton button)
{
    return seat != 0 && qd_controller_type_uses(qd_runner_controller(self->runner)->type, button);
}

static bool is_button(guint keycode, void *board)
{
    QdBoard *self = board;
    QdSlot slot = {QD_KEYBOARD};
    return qd_board_session(self) != NULL && qd_binding_find(keycode, &slot) &&
           uses_button(self, qd_seat_of_keys(qd_board_key_seats(self), slot.set), slot.button);
}

QdKeyIntent qd_board_key_intent(QdBoard *self, const QdKeyPress *key, bool in_play)
{
    return qd_keyboard_intent(qd_keyboard_of(GTK_WIDGET(self)), key, in_play, is_button, self);
}

// False for a button that this game has no use for.
static bool press_button(QdBoard *self, guint source, int32_t seat, QdButton button)
{
    if (!uses_button(self, seat, button))
        return false;
    if (!qd_hands_press(&self->hands, source, seat, button))
        return true;
    qd_board_wake(self);
    qd_runner_press(self->runner, seat, button);
    if (qd_board_is_running(self))
        g_signal_emit_by_name(self, "tried", 1U << button);
    return true;
}

static void release(QdBoard *self, guint source)
{
    int32_t seat = 0;
    QdButton button = QD_BUTTON_UP;
    if (qd_hands_release(&self->hands, source, &seat, &button))
        qd_runner_release(self->runner, seat, button);
}

bool qd_board_key(QdBoard *self, guint keycode, bool pressed)
{
    QdSlot slot = {QD_KEYBOARD};
    if (keycode >= QD_KEYCODES || qd_board_session(self) == NULL)
        return false;
    if (!pressed) {
        release(self, keycode);
        return false;
    }
    return (qd_binding_find(keycode, &slot) &&
            press_button(self, keycode, qd_seat_of_keys(qd_board_key_seats(self), slot.set), slot.button)) ||
           press_control_key(self, keycode);
}

void qd_board_press_gamepad(QdBoard *self, int32_t gamepad, QdPadInput input, int32_t seat)
{
    QdSlot slot = {QD_GAMEPAD, qd_set_of_seat(qd_board_key_seats(self), seat)};
    if (qd_binding_find(input, &slot))
        press_button(self, qd_source_of_gamepad(gamepad, input), seat, slot.button);
}

void qd_board_release_gamepad(QdBoard *self, int32_t gamepad, QdPadInput input)
{
    release(self, qd_source_of_gamepad(gamepad, input));
}

void qd_board_release_keys(QdBoard *self)
{
    self->hands = (QdHands){0};
    qd_runner_release_all(self->runner);
}

void qd_board_listen_to_pointer(QdBoard *self)
{
    gtk_widget_add_controller(
        GTK_WIDGET(self), g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                           on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
    gtk_widget_add_controller(GTK_WIDGET(self),
                              g_object_connect(g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL),
                                               "swapped-signal::drag-begin", on_drag_begin, self,
                                               "swapped-signal::drag-end", on_drag_end, self, NULL));
}
