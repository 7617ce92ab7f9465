#include "base/work.h"
#include "games/blast/rules.h"
#include "games/blast/state.h"
#include "games/blast/trace.h"
#include "script/fault.h"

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

static char *complaint(const QdState *state, size_t index)
{
    return qd_runtime_complaint(((const QdBlastState *)state)->runtime, index);
}

static QdRuntime *runtime(const QdState *state)
{
    return ((const QdBlastState *)state)->runtime;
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
    .complaint = complaint,
    .runtime = runtime,
    .status = status,
    .events = events,
    .hash = hash,
    .checksum = checksum,
    .describe = describe,
};
