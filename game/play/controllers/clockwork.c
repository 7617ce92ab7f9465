#include "controllers/clockwork.h"

#include "base/i18n.h"
#include "games/clockwork/keys.h"
#include "games/clockwork/lessons.h"
#include "games/clockwork/schema.h"
#include "games/clockwork/state.h"
#include "level-caption.h"

typedef struct {
    QdSeatController controller;
    QdPupil pupil;
} Controller;

static const QdClockworkState *state_of(const QdSeatController *controller)
{
    return (const QdClockworkState *)qd_session_state(controller->session);
}

static void observe(QdSeatController *controller)
{
    if (controller->seat != 0)
        qd_pupil_observe(&((Controller *)controller)->pupil, state_of(controller), controller->seat);
}

// The designer's own hint comes before a word on running.
static void list_controls(const QdSeatController *controller, QdRect view, QdControls *controls)
{
    const QdPupil *pupil = &((const Controller *)controller)->pupil;
    const char *lesson = qd_pupil_lesson(pupil, state_of(controller));
    if (state_of(controller)->has_won)
        return;
    if (lesson == NULL || pupil->shown == QD_LESSON_RUN)
        qd_controls_show_level_caption(controls, controller, lesson != NULL ? lesson : "");
    else if (!qd_controls_show_local_caption(controls, controller))
        qd_controls_set_caption(controls, lesson);
}

// With left and right both down, the later one counts. A key that was let go and pressed again within a tick
// is pressed again.
static void steer(QdSeatController *controller, QdCommands *commands)
{
    static const QdButton BUTTONS[QD_KEYS] = {QD_BUTTON_LEFT, QD_BUTTON_RIGHT,  QD_BUTTON_UP,
                                              QD_BUTTON_DOWN, QD_BUTTON_ACTION, QD_BUTTON_SECOND,
                                              QD_BUTTON_THIRD};
    const QdPad *pad = &controller->pad;
    const uint32_t both = 1U << QD_KEY_LEFT | 1U << QD_KEY_RIGHT;
    uint32_t wanted = 0;
    uint32_t tapped = 0;
    for (int key = 0; key < QD_KEYS; key++) {
        wanted |= (uint32_t)(pad->held[BUTTONS[key]] || pad->tapped[BUTTONS[key]]) << key;
        tapped |= (uint32_t)pad->tapped[BUTTONS[key]] << key;
    }
    const bool left_is_later = pad->pressed_at[QD_BUTTON_LEFT] > pad->pressed_at[QD_BUTTON_RIGHT];
    if ((wanted & both) == both)
        wanted &= ~(1U << (left_is_later ? QD_KEY_RIGHT : QD_KEY_LEFT));
    const int32_t shift = (controller->seat - 1) * QD_KEY_BITS;
    const uint32_t held = state_of(controller)->held & ((1U << QD_KEYS) - 1) << shift;
    qd_clockwork_press(held, held & ~(tapped << shift), commands);
    qd_clockwork_press(held & ~(tapped << shift), wanted << shift, commands);
}

static const QdControlName NAMES[] = {
    {"jump", NC_("control", "Jump"), 1 << QD_BUTTON_ACTION},
    {"grab", NC_("control", "Grab"), 1 << QD_BUTTON_SECOND},
    {"dash", NC_("control", "Dash"), 1 << QD_BUTTON_THIRD},
    {0},
};

const QdControllerType qd_clockwork_controller = {
    .schema = &qd_clockwork_schema,
    .buttons = {NC_("control", "Jump"), NC_("control", "Grab"), NC_("control", "Dash")},
    .names = NAMES,
    .size = sizeof(Controller),
    .observe = observe,
    .steer = steer,
    .list_controls = list_controls,
};
