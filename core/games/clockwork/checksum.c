#include "games/clockwork/checksum.h"

#include "base/checksum.h"
#include "script/runtime-hash.h"

uint64_t qd_clockwork_hash(const QdClockworkState *state)
{
    const QdRuntime *runtime = &state->runtime;
    return qd_runtime_hash(QD_HASH(runtime->random.state ^ runtime->changes, runtime->tick, state->held),
                           runtime);
}

uint64_t qd_clockwork_checksum(const QdClockworkState *state)
{
    return qd_runtime_checksum(QD_HASH(0, state->hero, state->held, state->pressed, state->has_won,
                                       state->has_lost, state->has_had_hearts, state->previous_gears),
                               &state->runtime);
}
