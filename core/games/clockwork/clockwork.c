#include "games/clockwork/clockwork.h"

#include "games/clockwork/check.h"
#include "games/clockwork/checksum.h"
#include "games/clockwork/debug-interface.h"
#include "games/clockwork/generate.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/keys.h"
#include "games/clockwork/schema.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/solve.h"
#include "games/clockwork/step.h"
#include "games/clockwork/trace.h"
#include "level/query.h"
#include "script/compiler.h"
#include "script/fault.h"

static QdState *create(const QdLevel *level, uint64_t seed)
{
    return (QdState *)qd_clockwork_state_new(level, seed);
}

static QdState *copy(const QdState *state)
{
    return (QdState *)qd_clockwork_state_copy((const QdClockworkState *)state);
}

static void destroy(QdState *state)
{
    qd_clockwork_state_free((QdClockworkState *)state);
}

static void step(QdState *opaque, const QdCommands *commands)
{
    QdClockworkState *state = (QdClockworkState *)opaque;
    uint32_t held = state->held;
    uint32_t pressed = 0;
    qd_clockwork_read_keys(commands, &held, &pressed);
    qd_clockwork_step(state, held, pressed);
}

static char *complaint(const QdState *opaque, size_t index)
{
    return qd_runtime_complaint(&((const QdClockworkState *)opaque)->runtime, index);
}

static QdRuntime *runtime(const QdState *state)
{
    return &((QdClockworkState *)state)->runtime;
}

static QdStatus status(const QdState *opaque)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    const uint32_t team = (1U << state->layout->n_heroes) - 1;
    QdStatus status = {
        .tick = state->runtime.tick,
        .ticks_per_second = QD_CLOCKWORK_TICKS_PER_SECOND,
        .ticks_left = -1,
        .is_race = true,
        .is_team = true,
        .idle_ticks = state->idle_ticks,
        .over = state->has_won || state->has_lost || qd_lead_hero(state) == NULL,
        .seats = team,
        .winners = state->has_won ? team : 0,
        .acting = team,
        .top_score = state->layout->gears,
        .room = qd_room_index(state),
        .door = state->door,
    };
    for (int32_t i = 0; i < state->layout->n_heroes; i++)
        status.scores[i] = state->runtime.shared[QD_SHARED_GEARS] / QD_PIXELS(1);
    return status;
}

static uint32_t seats(const QdLevel *level)
{
    return (1U << qd_level_setting(level, &qd_clockwork_heroes)) - 1;
}

static bool is_door(const QdLevel *level, const QdObject *object)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    const QdDefinition *definition = qd_program_find(program, object->type->name, false);
    return definition != NULL && definition->can_win;
}

static const QdEvent *events(const QdState *opaque, size_t *count)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    *count = state->n_events;
    return state->events;
}

static uint64_t hash(const QdState *state)
{
    return qd_clockwork_hash((const QdClockworkState *)state);
}

static uint64_t checksum(const QdState *state)
{
    return qd_clockwork_checksum((const QdClockworkState *)state);
}

static void describe(const QdState *state, int32_t viewer, GString *json)
{
    qd_clockwork_describe((const QdClockworkState *)state, json);
}

const QdGame qd_clockwork = {
    .schema = &qd_clockwork_schema,
    .rules_version = 1,
    .has_gears = true,
    .team_size = &qd_clockwork_heroes,
    .assists = QD_PROPERTIES(&qd_clockwork_extra_hearts, &qd_clockwork_no_falls),
    .verbs = qd_clockwork_verbs,
    .generators = qd_clockwork_generators,
    .debug = &qd_clockwork_debug_interface,
    .check = qd_clockwork_check,
    .is_door = is_door,
    .seats = seats,
    .top_score = qd_clockwork_count_gears,
    .solve = qd_clockwork_solve,
    .state_size = sizeof(QdClockworkState),
    .create = create,
    .copy = copy,
    .free = destroy,
    .complaint = complaint,
    .step = step,
    .runtime = runtime,
    .status = status,
    .events = events,
    .hash = hash,
    .checksum = checksum,
    .describe = describe,
};
