#include "games/clockwork/solver/tidy.h"

#include "base/checksum.h"
#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/search.h"

// A beam search through time. The old run cannot simply be cut, since lifts and creatures would then be
// elsewhere. So it serves as a map: each place on it or near it is worth the ticks that the run still had to
// go when it was last there. The beam keeps the snapshots that are worth most, a few to a place, and a place
// loses worth as the beam lingers in it, so that it backs out of a dead end. Where it still gets no further,
// at a hard jump or a long wait, a full search takes it to the next footing.

enum {
    STEP_TICKS = 6,
    WIDTH = 40,
    TRIES = 6,
    MAX_IN_A_PLACE = 3,
    PASSES = 2,
    /// The beam is stuck after this many steps with no better footing. A search of some ticks then looks for
    /// one that is a good way on.
    STUCK_STEPS = 40,
    RESCUE_TICKS = 1500000,
    RESCUE_GAIN = 60,
    /// The map reaches this many cells from the run.
    MARGIN = 3,
    /// All in ticks.
    CELL_PRICE = 10,
    STRAYING_PRICE = 8,
    LINGERING_PRICE = 2,
    HEART_PRICE = 240,
};

typedef struct {
    uint64_t id;
    int32_t ticks_left, visits;
    int32_t step, taken; ///< How many of the beam are here in that step.
} Mark;

typedef struct {
    QdClockworkState *state;
    int32_t stride;
    int32_t ticks_left, presses, cost;
    uint64_t key, place;
} Runner;

typedef struct {
    QdCompass *compass;
    GHashTable *marks;
    GArray *strides;
    GArray *route; ///< The QdSpot of the first hero, in each tick of the old run.
    QdRandom random;
} Tidier;

static Mark *mark_of(Tidier *tidier, uint64_t id)
{
    Mark *mark = g_hash_table_lookup(tidier->marks, &id);
    if (mark == NULL) {
        mark = g_memdup2(&(Mark){id, INT32_MAX, .step = -1}, sizeof *mark);
        g_hash_table_insert(tidier->marks, &mark->id, mark);
    }
    return mark;
}

static uint64_t id_of(uint64_t stage, QdSpot spot)
{
    return QD_HASH(stage, spot.room, spot.cell.x, spot.cell.y);
}

// Cells below the run are worth less, since it may be out of reach from there.
static void spread(Tidier *tidier, uint64_t stage, QdSpot spot, int32_t ticks_left, int32_t reach)
{
    Mark *mark = mark_of(tidier, id_of(stage, spot));
    if (ticks_left >= mark->ticks_left)
        return;
    mark->ticks_left = ticks_left;
    for (QdDirection way = QD_NORTH; way <= QD_WEST && reach > 0; way++) {
        const QdSpot next = {spot.room, qd_point_step(spot.cell, way)};
        if (qd_compass_is_open(tidier->compass, next))
            spread(tidier, stage, next, ticks_left + CELL_PRICE * (way == QD_SOUTH ? 2 : 1), reach - 1);
    }
}

// A team's places are too many to spread, so they count only where the run itself was.
static uint64_t place_of(const QdClockworkState *state, const QdSituation *situation)
{
    return state->layout->n_heroes > 1 ? situation->place
                                       : id_of(situation->stage, qd_hero_spot(state, qd_lead_hero(state)));
}

static void draw_map(Tidier *tidier, const QdClockworkState *start, const QdTrack *track)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(start);
    g_hash_table_remove_all(tidier->marks);
    g_array_set_size(tidier->route, 0);
    for (int32_t tick = 0; (guint)tick < track->len && qd_lead_hero(state) != NULL; tick++) {
        const QdSituation situation = qd_situation_of(state, 0);
        const int32_t left = (int32_t)track->len - tick;
        const QdSpot spot = qd_hero_spot(state, qd_lead_hero(state));
        g_array_append_val(tidier->route, spot);
        if (state->layout->n_heroes > 1)
            mark_of(tidier, situation.place)->ticks_left = left;
        else if (tick % 2 == 0)
            spread(tidier, situation.stage, spot, left, MARGIN);
        qd_clockwork_hold(state, qd_track_keys(track, tick));
    }
}

// The first try goes on as it was, and the second does what the old run did here.
static uint32_t keys_to_try(Tidier *tidier, const Runner *runner, const QdTrack *old, int32_t try)
{
    const QdClockworkState *state = runner->state;
    if (try < 2)
        return try == 0 ? state->held : qd_track_keys(old, (int64_t)old->len - runner->ticks_left);
    uint32_t keys = 0;
    for (int32_t seat = 1; seat <= state->layout->n_heroes; seat++)
        keys |= qd_random_keys(&tidier->random, state, seat);
    return keys;
}

static Runner advance(Tidier *tidier, const Runner *from, uint32_t keys)
{
    Runner runner = {qd_clockwork_state_copy(from->state), (int32_t)tidier->strides->len,
                     .presses = from->presses + __builtin_popcount(keys ^ from->state->held)};
    QdStride stride = {from->stride, keys};
    for (; stride.ticks < STEP_TICKS && !runner.state->has_won && !runner.state->has_lost; stride.ticks++)
        qd_clockwork_hold(runner.state, keys);
    g_array_append_val(tidier->strides, stride);
    if (runner.state->has_won || qd_has_come_to_grief(runner.state))
        return runner;
    const QdSituation situation = qd_situation_of(runner.state, 0);
    runner.key = situation.key;
    runner.place = place_of(runner.state, &situation);
    const Mark *mark = mark_of(tidier, runner.place);
    runner.ticks_left = mark->ticks_left < INT32_MAX ? mark->ticks_left : from->ticks_left + STRAYING_PRICE;
    runner.cost = runner.ticks_left + mark->visits * LINGERING_PRICE +
                  qd_hearts_lost(runner.state) * HEART_PRICE + runner.presses / 2;
    return runner;
}

static int by_cost(const void *a, const void *b)
{
    return ((const Runner *)a)->cost - ((const Runner *)b)->cost;
}

static void clear_runner(void *runner)
{
    g_clear_pointer(&((Runner *)runner)->state, qd_clockwork_state_free);
}

static bool holds_like(const GArray *beam, uint64_t key)
{
    for (guint i = 0; i < beam->len; i++) {
        if (g_array_index(beam, Runner, i).key == key)
            return true;
    }
    return false;
}

// A quarter of the beam is kept for those who stand, or all might leap into one pit.
static void select_runners(Tidier *tidier, GArray *beam, GArray *tried, int32_t step)
{
    g_array_sort(tried, by_cost);
    g_array_set_size(beam, 0);
    for (guint i = 0, airborne = 0; i < tried->len && beam->len < WIDTH; i++) {
        Runner *runner = &g_array_index(tried, Runner, i);
        Mark *mark = mark_of(tidier, runner->place);
        const bool flies = !qd_lead_hero(runner->state)->is_grounded;
        mark->taken = mark->step == step ? mark->taken : 0;
        if (mark->taken == MAX_IN_A_PLACE || (flies && airborne == WIDTH * 3 / 4) ||
            holds_like(beam, runner->key))
            continue;
        mark->visits += mark->taken++ == 0;
        mark->step = step;
        airborne += flies;
        g_array_append_val(beam, *runner);
        runner->state = NULL;
    }
    g_array_set_size(tried, 0);
}

// The stride that wins, or -1.
static int32_t try_all(Tidier *tidier, const GArray *beam, const QdTrack *old, GArray *tried)
{
    for (guint i = 0; i < beam->len * TRIES; i++) {
        const Runner *from = &g_array_index(beam, Runner, i / TRIES);
        const uint32_t keys = keys_to_try(tidier, from, old, (int32_t)(i % TRIES));
        if (i % TRIES > 0 && keys == from->state->held)
            continue;
        Runner runner = advance(tidier, from, keys);
        const bool has_won = runner.state->has_won;
        if (has_won || qd_has_come_to_grief(runner.state))
            clear_runner(&runner);
        else
            g_array_append_val(tried, runner);
        if (has_won)
            return runner.stride;
    }
    return -1;
}

typedef struct {
    Tidier *tidier;
    int32_t ticks_left, hearts_lost; ///< At most.
    int32_t found_left;
} Rescue;

static bool is_rescued(const QdClockworkState *state, void *data)
{
    Rescue *rescue = data;
    if (state->has_won)
        return true;
    if (!qd_has_footing(state) || qd_hearts_lost(state) > rescue->hearts_lost)
        return false;
    const QdSituation situation = qd_situation_of(state, 0);
    const Mark *mark = g_hash_table_lookup(rescue->tidier->marks, &(uint64_t){place_of(state, &situation)});
    if (mark == NULL || mark->ticks_left > rescue->ticks_left)
        return false;
    rescue->found_left = mark->ticks_left;
    return true;
}

// Takes a runner on by a full search. False when that fails too.
static bool rescue(Tidier *tidier, Runner *runner, int32_t old_ticks, int64_t deadline)
{
    Rescue wanted = {tidier, runner->ticks_left - RESCUE_GAIN, qd_hearts_lost(runner->state) + 1};
    const int64_t ahead =
        CLAMP((int64_t)old_ticks - wanted.ticks_left + RESCUE_GAIN, 0, (int64_t)tidier->route->len - 1);
    g_autoptr(GArray) aim = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(QdSpot)),
                                               g_array_index(tidier->route, QdSpot, ahead));
    g_autoptr(QdSearch) search = qd_search_new(
        runner->state, tidier->compass,
        &(QdSearchOptions){tidier->strides->len, is_rescued, .data = &wanted, .is_unguided = true});
    qd_search_aim(search, aim);
    qd_search_limit_work(search, deadline - qd_work_done());
    for (int64_t ticks = 0;
         qd_search_found(search) == NULL && ticks < RESCUE_TICKS && !qd_search_is_over_budget(search);)
        ticks += qd_search_explore(search);
    if (qd_search_found(search) == NULL)
        return false;
    g_autoptr(QdTrack) way = qd_track_new();
    qd_search_append_way(search, way);
    for (guint tick = 0; tick < way->len; tick++) {
        g_array_append_val(tidier->strides, ((QdStride){runner->stride, qd_track_keys(way, tick), 1}));
        runner->stride = (int32_t)tidier->strides->len - 1;
    }
    clear_runner(runner);
    runner->state = qd_clockwork_state_copy(qd_search_found(search));
    runner->ticks_left = wanted.found_left;
    return true;
}

static Runner copy_runner(const Runner *runner)
{
    Runner copy = *runner;
    copy.state = qd_clockwork_state_copy(runner->state);
    return copy;
}

// The anchor is the first runner to have stood as far on as any has. Returns whether it has moved.
static bool move_anchor(Runner *anchor, const GArray *beam)
{
    const Runner *best = anchor;
    for (guint i = 0; i < beam->len; i++) {
        const Runner *runner = &g_array_index(beam, Runner, i);
        if (runner->ticks_left < best->ticks_left && qd_has_footing(runner->state) &&
            qd_hearts_lost(runner->state) <= qd_hearts_lost(g_array_index(beam, Runner, 0).state))
            best = runner;
    }
    if (best == anchor)
        return false;
    clear_runner(anchor);
    *anchor = copy_runner(best);
    return true;
}

// The stride that wins, or -1.
static int32_t run_beam(Tidier *tidier, Runner *anchor, const QdTrack *old, int64_t deadline)
{
    g_autoptr(GArray) beam = g_array_new(FALSE, FALSE, sizeof(Runner));
    g_autoptr(GArray) tried = g_array_new(FALSE, FALSE, sizeof(Runner));
    g_array_set_clear_func(beam, clear_runner);
    g_array_set_clear_func(tried, clear_runner);
    for (int32_t step = 0, stuck = 0; !anchor->state->has_won; step++) {
        if ((guint)anchor->state->runtime.tick >= old->len || qd_work_done() >= deadline)
            return -1;
        if (beam->len == 0)
            g_array_append_vals(beam, (Runner[]){copy_runner(anchor)}, 1);
        const int32_t winner = try_all(tidier, beam, old, tried);
        if (winner >= 0)
            return winner;
        select_runners(tidier, beam, tried, step);
        stuck = move_anchor(anchor, beam) ? 0 : stuck + 1;
        if (stuck < STUCK_STEPS && beam->len > 0)
            continue;
        if (!rescue(tidier, anchor, (int32_t)old->len, deadline))
            return -1;
        g_array_set_size(beam, 0);
        stuck = 0;
    }
    return anchor->stride;
}

// NULL unless it is quicker.
static QdTrack *improve(Tidier *tidier, const QdClockworkState *start, const QdTrack *old, int64_t deadline)
{
    g_array_set_size(tidier->strides, 0);
    draw_map(tidier, start, old);
    Runner anchor = {qd_clockwork_state_copy(start), -1, (int32_t)old->len};
    const int32_t winner = run_beam(tidier, &anchor, old, deadline);
    clear_runner(&anchor);
    g_autoptr(QdTrack) track = qd_track_new();
    qd_track_append_strides(track, tidier->strides, winner);
    return winner >= 0 && track->len < old->len ? g_steal_pointer(&track) : NULL;
}

QdTrack *qd_track_tidy(const QdClockworkState *start, QdCompass *compass, const QdTrack *track,
                       int64_t max_work)
{
    const int64_t deadline = qd_work_done() + max_work;
    g_autoptr(GHashTable) marks = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GArray) strides = g_array_new(FALSE, FALSE, sizeof(QdStride));
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(QdSpot));
    Tidier tidier = {compass, marks, strides, route, qd_random_new(1, QD_STREAM_FIRST_BOT)};
    QdTrack *best = g_array_copy((QdTrack *)track);
    for (int pass = 0; pass < PASSES && qd_work_done() < deadline; pass++) {
        QdTrack *better = improve(&tidier, start, best, deadline);
        if (better == NULL)
            continue;
        g_array_unref(best);
        best = better;
    }
    return best;
}
