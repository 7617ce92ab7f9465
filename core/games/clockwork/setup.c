#include "games/clockwork/setup.h"

#include "games/clockwork/body.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/host.h"
#include "games/clockwork/index.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/secrets.h"
#include "level/rooms.h"
#include "script/setup.h"

enum {
    /// Partners start this far apart, where there is room.
    SPACING = QD_PIXELS(12)
};

// Of several, the last counts.
static QdActor *find_hero(QdRuntime *runtime)
{
    QdActor *hero = NULL;
    QD_FOR_ACTORS(actor, runtime)
        hero = (actor->definition->casts & QD_CAST_HERO) != 0 ? actor : hero;
    return hero;
}

// A room with no hero of its own is played from its first doorway or edge.
static QdActor *seat_first_hero(QdClockworkState *state)
{
    QdActor *hero = find_hero(&state->runtime);
    const QdDefinition *definition = qd_program_hero(state->runtime.setting->program);
    if (hero == NULL && definition != NULL && state->room->passages->len > 0)
        return qd_hero_create(state, 1, definition,
                              qd_feet_in_cell(g_array_index(state->room->passages, QdPassage, 0).cell));
    if (hero != NULL) {
        hero->seat = 1;
        state->heroes[0] = (QdClockworkSeat){hero->handle, .firm_ground = hero->home};
    }
    return hero;
}

static void seat_heroes(QdClockworkState *state)
{
    const QdActor *placed = seat_first_hero(state);
    if (placed == NULL)
        return;
    const QdActor first = *placed;
    state->hero_name = first.definition->name;
    state->runtime.shared[QD_SHARED_START_X] = first.home.x;
    state->runtime.shared[QD_SHARED_START_Y] = first.home.y;
    for (int32_t seat = 2; seat <= state->layout->n_heroes; seat++) {
        QdActor *partner = qd_hero_create(state, seat, first.definition, first.home);
        memcpy(partner->variables, first.variables, sizeof first.variables);
        partner->facing = first.facing;
        const int32_t aside =
            qd_body_sweep(state, partner, partner->body, QD_ALONG_X, -first.facing * SPACING * (seat - 1))
                .distance;
        const QdRect body = qd_rect_shift(partner->body, (QdPoint){aside, 0});
        if (qd_body_sweep(state, partner, body, QD_ALONG_Y, 1).is_blocked)
            partner->body = body;
        partner->previous = (QdPoint){partner->body.x, partner->body.y};
    }
}

// Only the heroes of the first room play. The others' are where a playtest of that room starts.
static void open_room(QdClockworkState *state, size_t index, QdRuntime runtime)
{
    state->runtime = runtime;
    state->room = &state->layout->rooms[index];
    state->seen = qd_grid_new(runtime.setting->bounds.width, runtime.setting->bounds.height, 0);
    state->runtime.asks_host_for_shared = state->layout->n_heroes > 1;
    QdActor *stand_in = index > 0 ? find_hero(&state->runtime) : NULL;
    if (stand_in != NULL)
        qd_actor_vacate(&state->runtime, stand_in);
    if (index == 0)
        seat_heroes(state);
    QD_FOR_ACTORS(actor, &state->runtime)
        actor->is_asleep = state->room->creatures_sleep &&
                           (actor->definition->casts & state->room->evil_flag) != 0 && actor->seat == 0;
}

QdClockworkState *qd_clockwork_state_new(const QdLevel *level, uint64_t seed)
{
    const size_t count = qd_level_count_rooms(level);
    QdRuntime *runtimes = g_new0(QdRuntime, count);
    for (size_t i = 0; i < count; i++)
        runtimes[i] = qd_runtime_from_level(qd_level_get_room(level, i), &qd_clockwork_host,
                                            qd_random_new(seed + i, QD_STREAM_RULES));
    QdClockworkState *state = g_new0(QdClockworkState, 1);
    state->layout = qd_layout_new(level, runtimes);
    state->waiting = qd_waiting_rooms_new(count);
    for (size_t i = 1; i < count; i++) {
        QdClockworkState room = {.layout = state->layout};
        open_room(&room, i, runtimes[i]);
        state->waiting->pdata[i] = qd_waiting_room_new(room.runtime, room.seen);
    }
    state->moves = state->layout->rooms[0].moves;
    open_room(state, 0, runtimes[0]);
    g_free(runtimes);
    qd_room_start(state);
    QD_FOR_HEROES(hero, state)
        qd_secrets_enter(state, hero);
    qd_view_reset(state);
    return state;
}

QdClockworkState *qd_clockwork_state_copy(const QdClockworkState *state)
{
    QdClockworkState *copy = g_memdup2(state, sizeof *state);
    copy->runtime = qd_runtime_duplicate(&state->runtime);
    copy->index = NULL;
    copy->seen = qd_grid_ref(state->seen);
    g_atomic_rc_box_acquire((QdLayout *)state->layout);
    g_ptr_array_ref(state->waiting);
    return copy;
}

void qd_clockwork_state_free(QdClockworkState *state)
{
    qd_runtime_clear(&state->runtime);
    qd_actor_index_free(state->index);
    qd_grid_unref(state->seen);
    g_ptr_array_unref(state->waiting);
    qd_layout_unref(state->layout);
    g_free(state);
}
