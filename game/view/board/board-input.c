#include "board-private.h"

// What takes a person's input now, or NULL. The board wakes, since the input may change the picture.
static const QdInterplay *listener(QdBoard *self)
{
    qd_board_wake(self);
    return self->is_running ? self->renderer->interplay : NULL;
}

void qd_board_activate(QdBoard *self, const QdControl *control)
{
    if (listener(self) == NULL)
        return;
    listener(self)->activate(self->scene, control->id);
    g_signal_emit_by_name(self, "tried",
                          control->kind == QD_CONTROL_TOOL ? QD_TRIED_TOOL : QD_TRIED_ALL_BUTTONS);
}

void qd_board_aim(QdBoard *self, double degrees)
{
    if (listener(self) == NULL || listener(self)->aim == NULL)
        return;
    listener(self)->aim(self->scene, degrees);
    g_signal_emit_by_name(self, "tried", 1U << QD_BUTTON_SECOND);
}

void qd_board_hover(QdBoard *self, int32_t control)
{
    if (listener(self) != NULL && listener(self)->hover != NULL)
        listener(self)->hover(self->scene, control);
}

static void point(QdBoard *self, QdPointerAction action, double x, double y)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    // A release counts even in a pause, or the button would stay down.
    const QdInterplay *interplay =
        action == QD_POINTER_RELEASED && self->session != NULL ? self->renderer->interplay : listener(self);
    if (interplay != NULL && interplay->point != NULL)
        interplay->point(self->scene, action, (QdVector){x * scale, y * scale});
}

static void on_motion(QdBoard *self, double x, double y)
{
    if (self->session != NULL && !qd_board_takes_turns(self))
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
    return seat != 0 &&
           (button < QD_BUTTON_ACTION || self->renderer->buttons[button - QD_BUTTON_ACTION] != NULL);
}

bool qd_board_has_button(QdBoard *self, guint keycode)
{
    QdSlot slot = {QD_KEYBOARD};
    return self->session != NULL && qd_binding_find(keycode, &slot) &&
           uses_button(self, qd_seat_of_keys(qd_board_key_seats(self), slot.set), slot.button);
}

// False for a button that this game has no use for.
static bool press_button(QdBoard *self, guint source, int32_t seat, QdButton button)
{
    if (!uses_button(self, seat, button))
        return false;
    if (!qd_hands_press(&self->hands, source, seat, button))
        return true;
    if (listener(self) != NULL && listener(self)->press != NULL)
        listener(self)->press(self->scene, button);
    if (self->is_running)
        g_signal_emit_by_name(self, "tried", 1U << button);
    return true;
}

bool qd_board_key(QdBoard *self, guint keycode, bool pressed)
{
    QdSlot slot = {QD_KEYBOARD};
    if (keycode >= QD_KEYCODES || self->session == NULL)
        return false;
    if (!pressed) {
        qd_hands_release(&self->hands, keycode);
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
    qd_hands_release(&self->hands, qd_source_of_gamepad(gamepad, input));
}

void qd_board_release_keys(QdBoard *self)
{
    self->hands = (QdHands){0};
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
