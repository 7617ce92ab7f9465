#include "games/clockwork/solver/jumps.h"

#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/situation.h"

// A flight runs from a press of jump on the ground to the next footing. It is played again from each nearby
// tick, and works if it comes unhurt to the same footing, or to one that the run gets to soon after. A person
// corrects in the air, so each start is tried with the run's own keys, with a full jump straight on, and with
// steering for the landing. A jump is not needed if walking on does as well.

enum {
    CELL = QD_CLOCKWORK_CELL,
    LONGEST_FLIGHT = 600,
    SPARE_TICKS = 60,
    /// The run's footings of this many ticks after the landing count as well.
    LOOK_AHEAD = 120,
};

typedef enum {
    AS_RECORDED,
    STRAIGHT_ON,
    STEERED,
    ON_FOOT,
} Style;

typedef struct {
    QdPoint feet;
    int32_t room, hearts_lost;
    QdHandle ground;
    bool has_footing;
    bool has_grace; ///< He has just run off a ledge, and may still jump.
} Moment;

typedef struct {
    const QdTrack *track;
    const Moment *moments; ///< Before each tick.
    int32_t takeoff, landing;
} Flight;

static Moment moment_of(const QdClockworkState *state)
{
    const QdActor *hero = qd_hero_actor(state, 1);
    if (hero == NULL)
        return (Moment){.room = -1, .hearts_lost = INT16_MAX};
    return (Moment){qd_actor_feet(hero),
                    qd_room_index(state),
                    qd_hearts_lost(state),
                    hero->ground,
                    hero->parent != 0 || qd_hero_is_settled(state, hero),
                    hero->coyote > 0};
}

static bool has_arrived(const Flight *flight, Moment now)
{
    const int32_t end = MIN(flight->landing + LOOK_AHEAD, (int32_t)flight->track->len);
    for (int32_t tick = flight->landing; tick <= end && now.has_footing; tick++) {
        const Moment *then = &flight->moments[tick];
        const QdPoint apart = qd_point_sub(now.feet, then->feet);
        if (then->has_footing && then->room == now.room &&
            ((now.ground != 0 && now.ground == then->ground) ||
             (ABS(apart.x) <= CELL && ABS(apart.y) <= CELL / 2)))
            return true;
    }
    return false;
}

static uint32_t keys_in_flight(const Flight *flight, Style style, int32_t since, Moment now)
{
    const uint32_t recorded = qd_track_keys(flight->track, MIN(flight->takeoff + since, flight->landing - 1));
    if (style == AS_RECORDED)
        return recorded;
    const QdPoint from = style == STRAIGHT_ON ? flight->moments[flight->takeoff].feet : now.feet;
    const int32_t gap = flight->moments[flight->landing].feet.x - from.x;
    const uint32_t way = ABS(gap) < CELL / 3 ? 0 : 1U << (gap > 0 ? QD_KEY_RIGHT : QD_KEY_LEFT);
    const uint32_t replaced = 1U << QD_KEY_LEFT | 1U << QD_KEY_RIGHT | 1U << QD_KEY_JUMP;
    return (recorded & ~replaced) | way | (style != ON_FOOT ? 1U << QD_KEY_JUMP : 0);
}

static bool works(const Flight *flight, const QdClockworkState *ready, Style style)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(ready);
    state->held &= ~(1U << QD_KEY_JUMP);
    for (int32_t since = 0; since < flight->landing - flight->takeoff + SPARE_TICKS; since++) {
        qd_clockwork_hold(state, keys_in_flight(flight, style, since, moment_of(state)));
        const Moment now = moment_of(state);
        if (now.hearts_lost > flight->moments[flight->landing].hearts_lost || qd_has_come_to_grief(state))
            return false;
        if (state->has_won || has_arrived(flight, now))
            return true;
    }
    return false;
}

// `state` is QD_JUMP_TRIAL ticks before the takeoff, or at the start. A late jump runs on with the keys of
// the takeoff. Returns -1 for a jump that is not needed.
static int32_t window_of(const Flight *flight, const QdClockworkState *early)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(early);
    const uint32_t run_up =
        qd_track_keys(flight->track, flight->takeoff) & ~(1U << QD_KEY_JUMP | 1U << QD_KEY_DASH);
    int32_t window = 0;
    for (int32_t tick = state->runtime.tick; tick <= flight->takeoff + QD_JUMP_TRIAL && !state->has_won;
         tick++) {
        if (tick == flight->takeoff && works(flight, state, ON_FOOT))
            return -1;
        window += works(flight, state, AS_RECORDED) || works(flight, state, STRAIGHT_ON) ||
                  works(flight, state, STEERED);
        qd_clockwork_hold(state, tick < flight->takeoff ? qd_track_keys(flight->track, tick) : run_up);
    }
    return window;
}

// Whether the first hero leaves the ground in a tick, by a jump.
static bool find_flight(Flight *flight, int32_t tick)
{
    const Moment *moments = flight->moments;
    const int32_t length = (int32_t)flight->track->len;
    if (!(moments[tick].has_footing || moments[tick].has_grace) || moments[tick + 1].has_footing ||
        moments[tick + 1].has_grace || moments[tick + 1].feet.y >= moments[tick].feet.y ||
        (qd_track_keys(flight->track, tick) >> QD_KEY_JUMP & 1) == 0)
        return false;
    flight->takeoff = tick;
    for (flight->landing = tick + 1; flight->landing < length && !moments[flight->landing].has_footing;)
        flight->landing++;
    return flight->landing - tick <= LONGEST_FLIGHT;
}

GArray *qd_measure_jumps(const QdClockworkState *start, const QdTrack *track, int64_t deadline)
{
    Moment *moments = g_new0(Moment, track->len + 1);
    g_autoptr(QdClockworkState) ahead = qd_clockwork_state_copy(start);
    moments[0] = moment_of(ahead);
    for (guint tick = 0; tick < track->len; tick++) {
        qd_clockwork_hold(ahead, qd_track_keys(track, tick));
        moments[tick + 1] = moment_of(ahead);
    }
    GArray *jumps = g_array_new(FALSE, FALSE, sizeof(QdJump));
    g_autoptr(QdClockworkState) behind = qd_clockwork_state_copy(start);
    Flight flight = {track, moments};
    for (int32_t tick = 0; (guint)tick < track->len && qd_work_done() < deadline; tick++) {
        if (!find_flight(&flight, tick))
            continue;
        while (behind->runtime.tick < tick - QD_JUMP_TRIAL)
            qd_clockwork_hold(behind, qd_track_keys(track, behind->runtime.tick));
        const QdJump jump = {moments[tick].room, moments[tick].feet, window_of(&flight, behind)};
        if (jump.window > 0)
            g_array_append_val(jumps, jump);
    }
    g_free(moments);
    return jumps;
}
