#include "games/woods/woods.h"

#include "base/error.h"
#include "games/woods/allies.h"
#include "games/woods/check.h"
#include "games/woods/checksum.h"
#include "games/woods/scripting.h"
#include "games/woods/step.h"
#include "games/woods/trace.h"
#include "script/fault.h"

static const QdProperty DEGREES = {
    .name = "DEGREES", .type = QD_TYPE_FIXED, .min = QD_FIXED(-100000), .max = QD_FIXED(100000)};
static const QdProperty X = {.name = "X", .min = -QD_FARTHEST, .max = QD_FARTHEST};
static const QdProperty Y = {.name = "Y", .min = -QD_FARTHEST, .max = QD_FARTHEST};

static const QdVerb VERBS[] = {
    {"+north"},
    {"+east"},
    {"+south"},
    {"+west"},
    {"-north"},
    {"-east"},
    {"-south"},
    {"-west"},
    {"fire", QD_PROPERTIES(&DEGREES)},
    {"place", QD_PROPERTIES(&qd_woods_ally, &X, &Y)},
    {"upgrade", QD_PROPERTIES(&X, &Y)},
    {"sell", QD_PROPERTIES(&X, &Y)},
    {"wave"},
    {0},
};

static QdState *create(const QdLevel *level, uint64_t seed)
{
    QdWoodsState *state = qd_woods_state_new(level);
    qd_woods_start_scripts(state, level, seed);
    return (QdState *)state;
}

static QdState *copy(const QdState *state)
{
    return (QdState *)qd_woods_state_copy((const QdWoodsState *)state);
}

static void destroy(QdState *state)
{
    qd_woods_state_free((QdWoodsState *)state);
}

static bool allows(const QdState *state, const QdCommand *command, GError **error)
{
    const char *reason = qd_refusal_message(qd_woods_judge((const QdWoodsState *)state, command));
    return reason == NULL || qd_fail(error, "%s", reason);
}

static char *complaint(const QdState *opaque, size_t index)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    const char *refusal = qd_refusal_message(state->refusal);
    return refusal != NULL && index == 0 ? g_strdup(refusal)
                                         : qd_runtime_complaint(state->runtime, index - (refusal != NULL));
}

static QdRuntime *runtime(const QdState *state)
{
    return ((const QdWoodsState *)state)->runtime;
}

static void step(QdState *state, const QdCommands *commands)
{
    qd_woods_step((QdWoodsState *)state, commands);
}

static QdStatus status(const QdState *opaque)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    const bool has_won = state->is_over && !state->is_lost;
    const int64_t percent = (int64_t)state->petals * 100 / MAX(state->full_petals, 1);
    return (QdStatus){
        .tick = state->tick,
        .ticks_per_second = QD_WOODS_TICKS_PER_SECOND,
        .ticks_left = -1,
        .over = state->is_over,
        .seats = 1,
        .winners = has_won,
        .acting = 1,
        .scores = {state->petals},
        .stars = has_won ? 1 + (percent >= 50) + (percent >= 90) : 0,
    };
}

static const QdEvent *events(const QdState *opaque, size_t *count)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    *count = state->n_events;
    return state->events;
}

static uint64_t hash(const QdState *state)
{
    return qd_woods_hash((const QdWoodsState *)state);
}

static uint64_t checksum(const QdState *state)
{
    return qd_woods_checksum((const QdWoodsState *)state);
}

static void describe(const QdState *state, int32_t viewer, GString *json)
{
    qd_woods_describe((const QdWoodsState *)state, json);
}

static QdCosts costs(const QdLevel *level)
{
    g_auto(QdWoodsTerrain) terrain = qd_woods_terrain_new(level);
    return qd_costs_copy(&terrain.open);
}

const QdGame qd_woods = {
    .schema = &qd_woods_schema,
    .rules_version = 1,
    .has_stars = true,
    .verbs = VERBS,
    .generators = qd_woods_generators,
    .bots = &qd_woods_bots,
    .debug = &qd_woods_debug_interface,
    .check = qd_woods_check,
    .seats = qd_one_seat,
    .costs = costs,
    .state_size = sizeof(QdWoodsState),
    .create = create,
    .copy = copy,
    .free = destroy,
    .allows = allows,
    .complaint = complaint,
    .step = step,
    .runtime = runtime,
    .status = status,
    .events = events,
    .hash = hash,
    .checksum = checksum,
    .describe = describe,
};
