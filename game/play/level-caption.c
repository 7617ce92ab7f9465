#include "level-caption.h"

#include "base/message.h"
#include "controller-types.h"
#include "hint-areas.h"
#include "level/phrases.h"
#include "level/query.h"
#include "script/fault.h"
#include "sim/script-things.h"

// The caption has one line, or the board would change its size in the middle of play.
static void show_on_one_line(QdControls *controls, const char *text)
{
    qd_controls_set_caption(controls, text);
    g_strdelimit(controls->caption, "\n\t", ' ');
}

static bool show_hint_area(QdControls *controls, const QdSeatController *controller)
{
    const QdSession *session = controller->session;
    const QdStatus *status = qd_session_status(session);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && controller->hints->len > 0; seat++) {
        // A spectator reads what any player comes to.
        if ((status->seats & ~status->out & qd_seat_bit(seat)) == 0 ||
            (controller->seat != 0 && qd_session_seat(session, seat) != QD_WHO_PERSON))
            continue;
        const QdPoint place = qd_session_game(session)->debug->locate(qd_session_state(session), seat).at;
        // One who jumps out of the top of the level is still in its first row.
        const char *text = qd_hint_areas_find(
            controller->hints, qd_rect_clamp(qd_level_bounds(qd_session_room(session)), qd_fine_cell(place)));
        if (text == NULL)
            continue;
        show_on_one_line(controls, qd_level_phrase(qd_session_room(session), text));
        controls->reader = seat;
        return true;
    }
    return false;
}

bool qd_controls_show_local_caption(QdControls *controls, const QdSeatController *controller)
{
    g_autofree char *fault = qd_runtime_first_fault(qd_session_runtime(controller->session));
    if (fault == NULL)
        return show_hint_area(controls, controller);
    g_autofree char *sentence = qd_message_sentence(fault);
    qd_controls_set_caption(controls, sentence);
    return true;
}

void qd_controls_show_level_caption(QdControls *controls, const QdSeatController *controller,
                                    const char *fallback)
{
    if (qd_controls_show_local_caption(controls, controller))
        return;
    const char *hint = qd_level_text(qd_session_room(controller->session), QD_TEXT_HINT);
    show_on_one_line(controls, hint != NULL ? hint : fallback);
}

bool qd_level_has_caption(const QdLevel *level)
{
    const QdSchema *schema = qd_level_schema(level);
    if (!qd_controller_type_of(schema)->has_only_level_captions)
        return qd_game_has_caption(schema);
    g_autoptr(GArray) areas = qd_hint_areas_new(level);
    return areas->len > 0 || qd_level_count(level, QD_SCRIPTS) > 0 ||
           qd_level_text(level, QD_TEXT_HINT) != NULL;
}
