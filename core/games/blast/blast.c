#include "games/blast/state.h"
#include "path/work.h"
#include "sim/pad.h"

static const QdVerb VERBS[] = {
    {"north", NULL}, {"east", NULL}, {"south", NULL}, {"west", NULL}, {"stop", NULL}, {"bomb", NULL}, {0}};

static QdState *create(const QdLevel *level, uint64_t seed)
{
    return (QdState *)qd_blast_state_new(level, seed);
}

static QdState *copy(const QdState *state)
{
    return (QdState *)qd_blast_state_copy((const QdBlastState *)state);
}

static void destroy(QdState *state)
{
    qd_blast_state_free((QdBlastState *)state);
}

static void step(QdState *state, const QdCommands *commands)
{
    qd_blast_step((QdBlastState *)state, commands);
    qd_work_add(2 + (int64_t)((const QdBlastState *)state)->n_explosions, 100);
}

static QdStatus status(const QdState *opaque)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    QdStatus status = {
        .tick = state->tick,
        .ticks_per_second = state->timings.ticks_per_second,
        .ticks_left = state->break_ticks > 0 ? state->timings.game
                                             : state->timings.game - (state->tick - state->round_start),
        .winners = state->over ? state->winners : 0,
        .over = state->over,
        .seats = state->seats,
        .acting = state->seats,
    };
    uint32_t alive = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        status.scores[seat - 1] = state->players[seat - 1].lives;
        alive |= state->players[seat - 1].lives > 0 ? qd_seat_bit(seat) : 0;
    }
    status.out = state->break_ticks > 0 ? 0 : state->seats & ~alive;
    return status;
}

static const QdEvent *events(const QdState *opaque, size_t *count)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    *count = state->n_events;
    return state->events;
}

static uint64_t hash(const QdState *state)
{
    return qd_blast_hash((const QdBlastState *)state);
}

static uint64_t checksum(const QdState *state)
{
    return qd_blast_checksum((const QdBlastState *)state);
}

static void describe(const QdState *state, int32_t viewer, GString *json)
{
    qd_blast_describe((const QdBlastState *)state, json);
}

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
static void steer(const QdState *state, int32_t seat, const QdPad *pad, QdCommands *commands)
{
    const QdBlastPlayer *player = &((const QdBlastState *)state)->players[seat - 1];
    QdDirection direction = QD_NORTH;
    if (!qd_pad_direction(pad, &direction)) {
        if (!player->halted)
            qd_commands_add(commands, (QdCommand){.seat = (uint8_t)seat, .verb = QD_BLAST_STOP});
    } else {
        direction = prefer_open_way((const QdBlastState *)state, player, pad, direction);
        if (player->halted || player->queued != direction)
            qd_commands_add(commands, (QdCommand){.seat = (uint8_t)seat, .verb = (uint8_t)direction});
    }
    if (pad->tapped[QD_BUTTON_ACTION])
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)seat, .verb = QD_BLAST_DROP});
}

const QdGame qd_blast = {
    .schema = &qd_blast_schema,
    .rules_version = 1,
    .verbs = VERBS,
    .generators = qd_blast_generators,
    .bots = &qd_blast_bots,
    .debug = &qd_blast_debug_interface,
    .check = qd_blast_check,
    .state_size = sizeof(QdBlastState),
    .create = create,
    .copy = copy,
    .free = destroy,
    .step = step,
    .status = status,
    .events = events,
    .hash = hash,
    .checksum = checksum,
    .describe = describe,
    .steer = steer,
};
