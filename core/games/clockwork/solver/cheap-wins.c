#include "games/clockwork/solver/cheap-wins.h"

#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/track.h"

enum {
    SHORTEST_PERIOD = 12,
    LONGEST_PERIOD = 72,
    /// A try ends after this long without getting further. That leaves time to start again from a checkpoint.
    PATIENCE_TICKS = 20 * QD_CLOCKWORK_TICKS_PER_SECOND,
};

static uint32_t keys_at(const QdClockworkState *state, const QdCheapWin *way, int32_t held_ticks)
{
    const int32_t tick = state->runtime.tick;
    const bool jumps = way->period > 0 && tick % way->period < held_ticks;
    uint32_t keys = 0;
    for (int32_t seat = 1; seat <= state->layout->n_heroes; seat++)
        keys |= qd_seat_key(seat, way->direction) | (jumps ? qd_seat_key(seat, QD_KEY_JUMP) : 0);
    return keys;
}

static bool wins(const QdClockworkState *start, QdCheapWin *way, int32_t held_ticks, int64_t deadline)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(start);
    int32_t farthest = INT32_MIN;
    int32_t room = 0;
    for (int32_t since = 0; since < PATIENCE_TICKS && !state->has_won && !state->has_lost &&
                            qd_lead_hero(state) != NULL && qd_work_done() < deadline;
         since++) {
        const int32_t reach =
            qd_actor_cell(qd_lead_hero(state)).x * (way->direction == QD_KEY_RIGHT ? 1 : -1);
        // Rooms are numbered outwards from the first, so a ring of them ends the try.
        if (qd_room_index(state) > room || (qd_room_index(state) == room && reach > farthest)) {
            room = qd_room_index(state);
            farthest = reach;
            since = 0;
        }
        qd_clockwork_hold(state, keys_at(state, way, held_ticks));
    }
    way->ticks = state->runtime.tick;
    return state->has_won;
}

bool qd_find_cheap_win(const QdClockworkState *start, int64_t deadline, QdCheapWin *win)
{
    static const QdKey DIRECTIONS[] = {QD_KEY_RIGHT, QD_KEY_LEFT};
    for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIONS); i++) {
        *win = (QdCheapWin){DIRECTIONS[i]};
        if (wins(start, win, 0, deadline))
            return true;
        for (win->period = SHORTEST_PERIOD; win->period <= LONGEST_PERIOD; win->period++) {
            if (wins(start, win, win->period - 2, deadline) || wins(start, win, win->period / 2, deadline))
                return true;
        }
    }
    return false;
}
