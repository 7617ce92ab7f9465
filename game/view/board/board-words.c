#include "board-words.h"

#include "base/i18n.h"
#include "board-private.h"
#include "common/labels.h"
#include "control-names.h"
#include "sim/goal-words.h"

typedef struct {
    QdDevice device;
    int32_t set;
} Reader;

void qd_board_set_gamepads(QdBoard *self, const int32_t gamepads[QD_MAX_SEATS])
{
    memcpy(self->gamepads, gamepads, sizeof self->gamepads);
}

static char *spell_tool(const QdControlName *control, QdDevice device)
{
    if (device == QD_KEYBOARD)
        return qd_binding_name(device, qd_keycode_of(control->tool_key));
    g_autofree char *back = qd_binding_name(device, QD_PAD_LEFT_SHOULDER);
    g_autofree char *on = qd_binding_name(device, QD_PAD_RIGHT_SHOULDER);
    g_autofree char *press = qd_binding_name(device, QD_PAD_Y);
    // Translators: a button under the board, the two gamepad buttons that choose it, and the one that presses
    // it, such as "Call Wave (LB or RB, then Y)".
    return g_strdup_printf(_("%s (%s or %s, then %s)"), qd_translate("control", control->label), back, on,
                           press);
}

static char *spell(const QdControlName *control, void *data)
{
    const Reader *reader = data;
    if (control->tool_key != 0)
        return spell_tool(control, reader->device);
    GString *keys = g_string_new(NULL);
    for (int i = 0; i < QD_BUTTONS; i++) {
        if ((control->buttons >> qd_button_order[i] & 1) == 0)
            continue;
        g_autofree char *name = qd_binding_name(
            reader->device, qd_binding((QdSlot){reader->device, reader->set, qd_button_order[i]}));
        // No-break spaces keep a group of keys on one line.
        g_string_append_printf(keys, "%s%s", keys->len > 0 ? "\u00a0" : "", name);
    }
    return g_string_free(keys, FALSE);
}

char *qd_board_name_controls(QdBoard *self, const char *text, int32_t seat)
{
    const uint32_t people = qd_runner_people(self->runner);
    if (seat == 0 || (people & qd_seat_bit(seat)) == 0)
        seat = MAX(g_bit_nth_lsf(people, -1) + 1, 1);
    const bool has_gamepad = self->gamepads[seat - 1] != 0 &&
                             qd_gamepads_name(qd_gamepads_default(), self->gamepads[seat - 1]) != NULL;
    return qd_text_spell_controls(
        text, qd_level_schema(qd_session_level(qd_board_session(self))), spell,
        &(Reader){has_gamepad ? QD_GAMEPAD : QD_KEYBOARD, qd_set_of_seat(people, seat)});
}

static char *name_controls(const char *text, int32_t seat, void *board)
{
    return qd_board_name_controls(board, text, seat);
}

QdControlNamer qd_board_namer(QdBoard *self)
{
    return (QdControlNamer){name_controls, self};
}

char *qd_board_goal_words(QdBoard *self, size_t goal)
{
    const QdLevel *level = qd_session_room(qd_board_session(self));
    g_autofree char *words = qd_goal_words(level, qd_level_get(level, QD_GOAL_ROWS, goal));
    g_autofree char *start = qd_shorten(words, QD_MAX_TITLE);
    return qd_board_name_controls(self, g_strdelimit(start, "\n\t", ' '), 0);
}
