#include "games/clockwork/checksum.h"

#include "base/checksum.h"
#include "games/clockwork/rooms.h"
#include "script/runtime-hash.h"

uint64_t qd_clockwork_hash(const QdClockworkState *state)
{
    const QdRuntime *runtime = &state->runtime;
    return qd_runtime_hash(QD_HASH(runtime->random.state ^ runtime->changes, runtime->tick, state->held),
                           runtime);
}

static uint64_t add_hero(uint64_t hash, const QdClockworkSeat *hero)
{
    return QD_HASH(QD_HASH(hash, hero->handle, hero->hearts, hero->firm_ground.x, hero->firm_ground.y,
                           hero->pace, hero->dash.x, hero->dash.y, hero->dash_buffer, hero->dash_rest),
                   hero->wall_grace, hero->kick_ticks, hero->ticks_behind, hero->dashes, hero->wall,
                   hero->is_sliding, hero->is_rescued, hero->was_carrying);
}

static uint64_t add_room(uint64_t hash, const QdRuntime *runtime, const QdGrid *seen)
{
    QD_FOR_FILLED(cell, seen, qd_grid_bounds(seen), 0)
        hash = QD_HASH(hash, cell.x, cell.y, qd_grid_get(seen, cell));
    return qd_runtime_checksum(hash, runtime);
}

uint64_t qd_clockwork_checksum(const QdClockworkState *state)
{
    const QdRulesCamera *camera = &state->camera;
    uint64_t hash = QD_HASH(0, state->held, state->pressed, state->has_won, state->has_lost,
                            state->has_had_hearts, state->previous_gears, state->moves, state->idle_ticks,
                            state->wants_start, qd_room_index(state));
    hash = QD_HASH(
        hash, camera->view.centre.x, camera->view.centre.y, camera->view.height, camera->lead, camera->floor,
        camera->area != NULL ? camera->area - (const QdCameraArea *)state->room->cameras->data : -1);
    for (int32_t i = 0; i < state->layout->n_heroes; i++)
        hash = add_hero(hash, &state->heroes[i]);
    for (guint i = 0; i < state->waiting->len; i++) {
        const QdWaitingRoom *room = state->waiting->pdata[i];
        hash = room != NULL ? add_room(hash, &room->runtime, room->seen) : hash;
    }
    return add_room(hash, &state->runtime, state->seen);
}
