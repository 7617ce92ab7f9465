#include "controllers/blast.h"

#include "base/i18n.h"
#include "games/blast/blast.h"
#include "games/blast/state.h"
#include "level-caption.h"

// With two keys held, a turn that is blocked waits, and the other key carries the player on to an opening.
static QdDirection prefer_open_way(const QdBlastState *state, const QdBlastPlayer *player, const QdPad *pad,
                                   QdDirection wanted)
{
    const QdPoint cell = qd_blast_cell_of(player->position);
    if (!state->is_party || qd_blast_off(player->position) != 0 ||
        !qd_blast_is_solid(qd_blast_cell(state, qd_point_step(cell, wanted))->kind))
        return wanted;
    for (int other = 0; other < QD_DIRECTIONS; other++) {
        if (pad->held[other] && !qd_direction_same_axis((QdDirection)other, wanted) &&
            qd_blast_is_open(state, qd_point_step(cell, (QdDirection)other)))
            return (QdDirection)other;
    }
    return wanted;
}

// Holding a key walks; letting go falls back to another held key, or stops.
static void steer(QdSeatController *controller, QdCommands *commands)
{
    const QdBlastState *state = (const QdBlastState *)qd_session_state(controller->session);
    const uint8_t seat = (uint8_t)controller->seat;
    const QdBlastPlayer *player = &state->players[seat - 1];
    QdDirection direction = QD_NORTH;
    if (qd_pad_direction(&controller->pad, &direction)) {
        direction = prefer_open_way(state, player, &controller->pad, direction);
        if (player->halted || player->queued != direction)
            qd_commands_add(commands, (QdCommand){.seat = seat, .verb = (uint8_t)direction});
    } else if (!player->halted) {
        qd_commands_add(commands, (QdCommand){.seat = seat, .verb = QD_BLAST_STOP});
    }
    if (controller->pad.tapped[QD_BUTTON_ACTION])
        qd_commands_add(commands, (QdCommand){.seat = seat, .verb = QD_BLAST_DROP});
}

static void list_controls(const QdSeatController *controller, QdRect view, QdControls *controls)
{
    qd_controls_show_level_caption(controls, controller, "");
}

static const QdControlName NAMES[] = {{"bomb", NC_("control", "Bomb"), 1 << QD_BUTTON_ACTION}, {0}};

const QdControllerType qd_blast_controller = {
    .schema = &qd_blast_schema,
    .buttons = {NC_("control", "Bomb")},
    .names = NAMES,
    .has_only_level_captions = true,
    .counts_down = true,
    .steer = steer,
    .list_controls = list_controls,
};
