#include "games/clockwork/solver/solve.h"

#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/search.h"
#include "games/clockwork/solver/targets.h"
#include "games/clockwork/solver/tidy.h"
#include "sim/session.h"

// A run is a chain of searches, each from where the last ended: to every waypoint or gear that is asked for,
// and then to an exit.

enum {
    DEFAULT_BUDGET = 10000000,
    ROUNDS_BETWEEN_REPORTS = 256,
    /// A level with no more actors than this, and no more work to a tick of the budget, has all of its ticks.
    /// A busier one is held to a game's limit of work.
    ORDINARY_ACTORS = 200,
    ORDINARY_TICK_WORK = 8000,
    /// The share of the budget with which a gear is tried from where the run is, before the run is cut back.
    GEAR_SHARE = 12,
    /// Gathering has this many times the budget.
    GATHERING_BUDGETS = 3,
};

typedef struct {
    QdCompass *compass;
    const QdProgress *progress;
    int64_t budget, ticks, rounds;
    int64_t began, deadline; ///< Readings of qd_work_done().
    bool is_stopped;
    GPtrArray *states; ///< The start, and the end of each leg.
    QdTrack *track;
} Solver;

static const QdClockworkState *latest(const Solver *solver)
{
    return solver->states->pdata[solver->states->len - 1];
}

static void note_round(Solver *solver, QdSearch *search)
{
    if (solver->rounds++ % ROUNDS_BETWEEN_REPORTS == 0)
        solver->is_stopped |=
            !solver->progress->report((double)solver->ticks / (double)solver->budget, solver->progress->data);
    if (solver->rounds == ROUNDS_BETWEEN_REPORTS && latest(solver)->runtime.n_actors <= ORDINARY_ACTORS &&
        qd_work_done() - solver->began <= solver->ticks * ORDINARY_TICK_WORK) {
        solver->deadline = MAX(solver->deadline, solver->began + solver->budget * ORDINARY_TICK_WORK);
        qd_search_limit_work(search, solver->deadline - qd_work_done());
    }
    solver->is_stopped |= solver->ticks >= solver->budget || qd_search_is_over_budget(search);
}

// Adds a leg to the run, if one is found within some ticks.
static bool add_leg(Solver *solver, const GArray *spots, QdSearchOptions options, int64_t ticks)
{
    options.seed = (uint64_t)solver->rounds + 1;
    g_autoptr(QdSearch) search = qd_search_new(latest(solver), solver->compass, &options);
    qd_search_aim(search, spots);
    qd_search_limit_work(search, solver->deadline - qd_work_done());
    for (const int64_t end = solver->ticks + ticks;
         qd_search_found(search) == NULL && solver->ticks < end && !solver->is_stopped;
         note_round(solver, search))
        solver->ticks += qd_search_explore(search);
    if (qd_search_found(search) == NULL)
        return false;
    qd_search_append_way(search, solver->track);
    g_ptr_array_add(solver->states, qd_clockwork_state_copy(qd_search_found(search)));
    return true;
}

static bool is_at_target(const QdClockworkState *state, void *data)
{
    const QdTarget *target = data;
    QD_FOR_HEROES(hero, state) {
        const QdSpot spot = qd_hero_spot(state, hero);
        if (spot.room == target->spot.room && qd_point_distance(spot.cell, target->spot.cell) <= 1)
            return qd_has_footing(state);
    }
    return false;
}

static bool has_target(const QdClockworkState *state, void *target)
{
    return qd_target_is_taken(state, target) && qd_has_footing(state);
}

static int32_t rank_of_target(const QdClockworkState *state, void *target)
{
    return qd_target_is_taken(state, target);
}

static bool go_to(Solver *solver, QdTarget *target, bool takes_it, int64_t ticks)
{
    g_autoptr(GArray) spots = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(QdSpot)), target->spot);
    return add_leg(solver, spots,
                   (QdSearchOptions){.is_found = takes_it ? has_target : is_at_target,
                                     .rank = takes_it ? rank_of_target : NULL,
                                     .data = target,
                                     .is_unguided = true},
                   ticks);
}

// Of those that are left, the one that is farthest from the exit goes first, since a level may have no way
// back.
static QdTarget *next_gear(const Solver *solver, GArray *targets, const int32_t *urgency)
{
    int64_t best = -1;
    for (guint i = 0; i < targets->len; i++) {
        const QdTarget *target = &g_array_index(targets, QdTarget, i);
        if (!target->is_exit && !qd_target_is_taken(latest(solver), target) &&
            (best < 0 || urgency[i] > urgency[best]))
            best = i;
    }
    return best >= 0 ? &g_array_index(targets, QdTarget, best) : NULL;
}

static void cut_back(Solver *solver, guint legs)
{
    g_ptr_array_set_size(solver->states, (int)(solver->states->len - MIN(legs, solver->states->len - 1)));
    g_array_set_size(solver->track, (guint)latest(solver)->runtime.tick);
}

// A gear that cannot be had is tried again from further and further back.
static bool gather(Solver *solver, GArray *targets, const GArray *exits)
{
    g_autoptr(GArray) distances = g_array_sized_new(FALSE, TRUE, sizeof(int32_t), targets->len + 1);
    int32_t *urgency = (int32_t *)g_array_set_size(distances, targets->len)->data;
    qd_compass_aim(solver->compass, exits);
    for (guint i = 0; i < targets->len; i++)
        urgency[i] = qd_compass_distance(solver->compass, g_array_index(targets, QdTarget, i).spot);
    const int64_t share = solver->budget / GATHERING_BUDGETS / GEAR_SHARE;
    for (QdTarget *gear = NULL; (gear = next_gear(solver, targets, urgency)) != NULL;) {
        for (guint legs = 2; !go_to(solver, gear, true, share); legs *= 2) {
            if (solver->is_stopped)
                return false;
            cut_back(solver, legs);
        }
    }
    return true;
}

static bool pass_waypoints(Solver *solver, const GArray *waypoints)
{
    const QdRect bounds = latest(solver)->runtime.setting->bounds;
    for (guint i = 0; waypoints != NULL && i < waypoints->len; i++) {
        QdTarget target = {{0, qd_rect_clamp(bounds, g_array_index(waypoints, QdPoint, i))}};
        if (!go_to(solver, &target, false, solver->budget))
            return false;
    }
    return true;
}

GArray *qd_clockwork_solve(const QdLevel *level, const QdSolveRequest *request, const QdProgress *progress)
{
    QdClockworkState *start = qd_clockwork_state_new(level, 1);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)qd_clockwork_state_free);
    g_ptr_array_add(states, start);
    g_autoptr(QdCompass) compass = qd_compass_new(start);
    g_autoptr(GArray) targets = qd_clockwork_targets(start);
    g_autoptr(GArray) exits = qd_targets_exits(targets);
    g_autoptr(QdTrack) track = qd_track_new();
    const int64_t max_work = QD_MAX_UNATTENDED_WORK * MAX(request->effort, 100) / 100;
    Solver solver = {compass,
                     progress,
                     (int64_t)DEFAULT_BUDGET * request->effort / 100 *
                         (request->takes_all ? GATHERING_BUDGETS : 1),
                     .began = qd_work_done(),
                     .deadline = qd_work_done() + max_work,
                     .states = states,
                     .track = track};
    if (!pass_waypoints(&solver, request->waypoints) ||
        (request->takes_all && !gather(&solver, targets, exits)) ||
        !add_leg(&solver, exits, (QdSearchOptions){0}, solver.budget))
        return NULL;
    // Tidying would leave out the gears.
    g_autoptr(QdTrack) tidy =
        request->takes_all ? g_array_ref(track)
                           : qd_track_tidy(start, compass, track, (solver.deadline - solver.began) / 2);
    return qd_track_inputs(tidy);
}
