#include "controller.h"

#include "hint-areas.h"

QdSeatController *qd_seat_controller_new(const QdControllerType *type, const QdSession *session, int32_t seat)
{
    g_assert(seat >= 0 && seat <= QD_MAX_SEATS);
    QdSeatController *controller = g_malloc0(MAX(type->size, sizeof *controller));
    controller->type = type;
    controller->seat = seat;
    controller->session = session;
    controller->hints = qd_hint_areas_new(qd_session_level(session));
    if (type->init != NULL)
        type->init(controller);
    return controller;
}

void qd_seat_controller_free(QdSeatController *controller)
{
    g_array_unref(controller->hints);
    g_free(controller);
}

void qd_seat_controller_set_scene(QdSeatController *controller, QdScene *scene)
{
    controller->scene = scene;
    controller->orders.length = 0;
    qd_seat_controller_observe(controller);
}

void qd_seat_controller_observe(QdSeatController *controller)
{
    if (controller->room != qd_session_status(controller->session)->room) {
        controller->room = qd_session_status(controller->session)->room;
        g_array_unref(controller->hints);
        controller->hints = qd_hint_areas_new(qd_session_room(controller->session));
    }
    if (controller->type->observe != NULL)
        controller->type->observe(controller);
}

void qd_seat_controller_take_commands(QdSeatController *controller, QdCommands *commands)
{
    g_assert(controller->seat != 0);
    *commands = controller->orders;
    controller->orders.length = 0;
    if (controller->type->steer != NULL)
        controller->type->steer(controller, commands);
    qd_pad_end_tick(&controller->pad);
}

bool qd_controller_type_uses(const QdControllerType *type, QdButton button)
{
    return button < QD_BUTTON_ACTION || type->buttons[button - QD_BUTTON_ACTION] != NULL;
}
