#include "games/clockwork/setup.h"

#include "games/clockwork/host.h"
#include "games/clockwork/index.h"
#include "games/clockwork/step.h"
#include "script/goals.h"
#include "script/setup.h"

QdClockworkState *qd_clockwork_state_new(const QdLevel *level, uint64_t seed)
{
    QdClockworkState *state = g_new0(QdClockworkState, 1);
    state->runtime = qd_runtime_from_level(level, &qd_clockwork_host, qd_random_new(seed, QD_STREAM_RULES));
    QD_FOR_ACTORS(actor, &state->runtime) {
        if ((actor->definition->casts & QD_CAST_HERO) != 0) {
            state->hero = actor->handle;
            state->runtime.shared[QD_SHARED_START_X] = actor->home.x;
            state->runtime.shared[QD_SHARED_START_Y] = actor->home.y;
        }
    }
    qd_runtime_prepare(&state->runtime, state);
    qd_clockwork_prepare(state);
    qd_runtime_start(&state->runtime);
    if (qd_goals_count(&state->runtime) > 0)
        qd_goals_note_tick(&state->runtime, 0, false);
    return state;
}

QdClockworkState *qd_clockwork_state_copy(const QdClockworkState *state)
{
    QdClockworkState *copy = g_memdup2(state, sizeof *state);
    copy->runtime = qd_runtime_duplicate(&state->runtime);
    copy->index = NULL;
    return copy;
}

void qd_clockwork_state_free(QdClockworkState *state)
{
    qd_runtime_clear(&state->runtime);
    qd_actor_index_free(state->index);
    g_free(state);
}
