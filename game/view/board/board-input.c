#include "board-input.h"

#include "board-private.h"

// Every input wakes the board, since it may change the picture.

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
