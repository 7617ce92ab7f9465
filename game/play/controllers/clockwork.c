#include "controllers/clockwork.h"

#include "base/i18n.h"
#include "base/message.h"
#include "clockwork/scene.h"
#include "games/clockwork/keys.h"
#include "games/clockwork/schema.h"
#include "level/query.h"
#include "script/fault.h"

static const QdClockworkState *state_of(const QdSeatController *controller)
{
    return (const QdClockworkState *)qd_session_state(controller->session);
}

// The lines of a level's hint share its width equally, from left to right.
static char *hint_here(const QdLevel *level, const QdClockworkState *state)
{
    const char *hint = qd_level_text(level, QD_TEXT_HINT);
    const QdActor *hero = qd_actor(&state->runtime, state->hero);
    if (hint == NULL || hero == NULL)
        return g_strdup(_("Find the way out."));
    g_auto(GStrv) lines = g_strsplit(hint, "\n", -1);
    const int32_t count = (int32_t)g_strv_length(lines);
    const int32_t index =
        (int32_t)(qd_clockwork_vector(qd_actor_feet(hero)).x * count / qd_level_bounds(level).width);
    return count > 0 ? g_strdup(qd_text_strip(lines[CLAMP(index, 0, count - 1)])) : g_strdup("");
}

static void list_controls(const QdSeatController *controller, QdRect view, QdControls *controls)
{
    const QdClockworkState *state = state_of(controller);
    g_autofree char *fault =
        state->runtime.n_faults > 0 ? qd_fault_describe(&state->runtime.faults[0]) : NULL;
    g_autofree char *caption =
        fault != NULL ? qd_message_sentence(fault) : hint_here(qd_session_level(controller->session), state);
    qd_controls_set_caption(controls, caption);
}

// With left and right both down, the later one counts. A key that was let go and pressed again within a tick
// is pressed again.
static void steer(QdSeatController *controller, QdCommands *commands)
{
    static const QdButton BUTTONS[QD_KEYS] = {QD_BUTTON_LEFT, QD_BUTTON_RIGHT,  QD_BUTTON_UP,
                                              QD_BUTTON_DOWN, QD_BUTTON_ACTION, QD_BUTTON_SECOND};
    const QdPad *pad = &controller->pad;
    const uint32_t held = state_of(controller)->held;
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
    qd_clockwork_press(held, held & ~tapped, commands);
    qd_clockwork_press(held & ~tapped, wanted, commands);
}

const QdControllerType qd_clockwork_controller = {
    .schema = &qd_clockwork_schema,
    .buttons = {NC_("control", "Jump"), NC_("control", "Grab")},
    .steer = steer,
    .list_controls = list_controls,
};
