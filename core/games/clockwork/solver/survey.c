#include "games/clockwork/solver/survey.h"

#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/solver/targets.h"
#include "games/clockwork/solver/traps.h"
#include "script/goals.h"

enum {
    DEFAULT_BUDGET = 10000000,
    /// The share of the budget that may go by with nothing new.
    PATIENCE = 4,
    ROUNDS_BETWEEN_AIMS = 64,
    /// A gear that is an object counts as reached from this many cells away.
    REACH = 2,
};

typedef struct {
    QdLevelSurvey survey;
    GHashTable *gear_at;   ///< From the key of a block's spot to its QdTarget.
    GPtrArray *objects;    ///< The other gears.
    GHashTable *elsewhere; ///< The keys of the spots that it has been to in other rooms.
    QdTrapFinder *traps;
    guint reached, discoveries;
    int32_t progress[QD_MAX_GOALS]; ///< The best so far with each of the level's own goals.
} Surveyor;

static void *key_of(QdSpot spot)
{
    return GUINT_TO_POINTER((guint)((spot.room * QD_MAX_SIDE + spot.cell.y) * QD_MAX_SIDE + spot.cell.x));
}

static void reach(Surveyor *surveyor, QdTarget *target)
{
    surveyor->reached += !target->is_reached;
    surveyor->discoveries += !target->is_reached;
    target->is_reached = true;
}

// A win is put down to the exit that is nearest to a hero.
static void reach_exit(Surveyor *surveyor, const QdClockworkState *state)
{
    GArray *targets = surveyor->survey.targets;
    QdTarget *nearest = NULL;
    int32_t min = INT32_MAX;
    qd_work_add(targets->len, 4);
    for (guint i = 0; i < targets->len; i++) {
        QdTarget *target = &g_array_index(targets, QdTarget, i);
        if (!target->is_exit || target->spot.room != qd_room_index(state))
            continue;
        const QdActor *actor = qd_actor(&state->runtime, target->actor);
        QD_FOR_HEROES(hero, state) {
            const int32_t distance = qd_point_distance(
                actor != NULL ? qd_actor_cell(actor) : target->spot.cell, qd_actor_cell(hero));
            nearest = distance < min ? target : nearest;
            min = MIN(distance, min);
        }
    }
    if (nearest != NULL)
        reach(surveyor, nearest);
}

static void watch_goals(Surveyor *surveyor, const QdRuntime *runtime)
{
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        surveyor->discoveries += progress.kind != QD_GOAL_TIME && progress.done > surveyor->progress[i];
        surveyor->progress[i] = MAX(surveyor->progress[i], progress.done);
        surveyor->survey.goals_met |= (uint32_t)progress.is_met << i;
    }
}

static void watch_ground(Surveyor *surveyor, const QdClockworkState *state, const QdActor *hero)
{
    const QdSpot spot = {qd_room_index(state), qd_actor_cell(hero)};
    if (!qd_rect_contains(state->runtime.setting->bounds, spot.cell))
        return;
    if (spot.room != 0) {
        surveyor->discoveries += g_hash_table_add(surveyor->elsewhere, key_of(spot));
        return;
    }
    uint8_t *visit = &surveyor->survey.visits[qd_rect_index(surveyor->survey.bounds, spot.cell)];
    const uint8_t now = hero->is_grounded ? QD_STOOD_IN : QD_FLOWN_THROUGH;
    surveyor->discoveries += now > *visit;
    *visit = MAX(*visit, now);
}

static void watch_gears(Surveyor *surveyor, const QdClockworkState *state, const QdActor *hero)
{
    const QdRuntime *runtime = &state->runtime;
    const QdRect cells = qd_rect_intersect(qd_rect_coarsen(qd_rect_grow(hero->body, 1), QD_CLOCKWORK_CELL),
                                           runtime->setting->bounds);
    QD_FOR_CELLS(cell, cells) {
        QdTarget *gear = g_hash_table_lookup(surveyor->gear_at, key_of((QdSpot){qd_room_index(state), cell}));
        if (gear != NULL &&
            (qd_target_is_taken(state, gear) ||
             qd_has_trait(qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition,
                          QD_TRAIT_STAYS)))
            reach(surveyor, gear);
    }
    qd_work_add(surveyor->objects->len, 6);
    for (guint i = 0; i < surveyor->objects->len; i++) {
        QdTarget *gear = surveyor->objects->pdata[i];
        const QdActor *actor =
            gear->spot.room == qd_room_index(state) ? qd_actor(runtime, gear->actor) : NULL;
        if (actor != NULL && (actor->life != QD_ALIVE ||
                              qd_point_distance(qd_actor_cell(actor), qd_actor_cell(hero)) <= REACH))
            reach(surveyor, gear);
    }
}

static void watch(const QdClockworkState *state, void *surveyor)
{
    QD_FOR_HEROES(hero, state) {
        watch_ground(surveyor, state, hero);
        if (state->runtime.shared[QD_SHARED_GEARS] != state->previous_gears)
            watch_gears(surveyor, state, hero);
    }
    if (qd_room_index(state) == 0)
        watch_goals(surveyor, &state->runtime);
    if (state->has_won)
        reach_exit(surveyor, state);
}

static void hear_link(uint64_t from, uint64_t to, void *surveyor)
{
    qd_trap_finder_link(((Surveyor *)surveyor)->traps, from, to);
}

static void aim_at_the_rest(QdSearch *search, const GArray *targets)
{
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(QdSpot));
    for (guint i = 0; i < targets->len; i++) {
        const QdTarget *target = &g_array_index(targets, QdTarget, i);
        // The way out comes first: gears near the start would keep the search from ever leaving them.
        if (!target->is_reached && (target->is_exit || qd_search_found(search) != NULL))
            g_array_append_val(spots, target->spot);
    }
    qd_search_aim(search, spots);
}

static void index_gears(Surveyor *surveyor)
{
    for (guint i = 0; i < surveyor->survey.targets->len; i++) {
        QdTarget *target = &g_array_index(surveyor->survey.targets, QdTarget, i);
        if (!target->is_exit && target->actor != 0)
            g_ptr_array_add(surveyor->objects, target);
        else if (!target->is_exit)
            g_hash_table_insert(surveyor->gear_at, key_of(target->spot), target);
    }
}

static void explore(Surveyor *surveyor, QdSearch *search, QdWorkerPool *pool, int32_t number, bool has_goals)
{
    const GArray *targets = surveyor->survey.targets;
    const int64_t budget = qd_worker_pool_scale(pool, DEFAULT_BUDGET);
    int64_t spent = 0;
    int64_t last_discovery = 0;
    guint aimed_with = G_MAXUINT;
    while (
        spent < budget && !qd_search_is_over_budget(search) && spent - last_discovery < budget / PATIENCE &&
        (surveyor->reached < targets->len || (has_goals && qd_search_found(search) == NULL) ||
         spent - last_discovery < budget / PATIENCE / 50) &&
        qd_worker_pool_goes_on(
            pool, number, MAX((double)spent, (double)(spent - last_discovery) * PATIENCE) / (double)budget)) {
        const guint aim = qd_search_found(search) != NULL ? surveyor->reached : 0;
        if (aimed_with != aim)
            aim_at_the_rest(search, targets);
        aimed_with = aim;
        surveyor->discoveries = 0;
        for (int round = 0; round < ROUNDS_BETWEEN_AIMS && !qd_worker_pool_is_stopped(pool); round++)
            spent += qd_search_explore(search);
        last_discovery = surveyor->discoveries > 0 ? spent : last_discovery;
    }
}

QdLevelSurvey qd_level_survey_run(const QdClockworkState *start, QdWorkerPool *pool, int32_t number,
                                  bool seeks_traps)
{
    const QdRect bounds = start->runtime.setting->bounds;
    const int64_t deadline = qd_work_done() + qd_worker_pool_allowance(pool);
    g_autoptr(GHashTable) gear_at = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) elsewhere = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    g_autoptr(QdTrapFinder) traps = qd_trap_finder_new();
    g_autoptr(QdCompass) compass = qd_compass_new(start);
    Surveyor surveyor = {{bounds, g_malloc0(qd_rect_area(bounds)), qd_clockwork_targets(start)},
                         gear_at,
                         objects,
                         elsewhere,
                         traps};
    QdLevelSurvey *survey = &surveyor.survey;
    index_gears(&surveyor);
    g_autoptr(QdSearch) search =
        qd_search_new(start, compass,
                      &(QdSearchOptions){(uint64_t)number + 1, .watch = watch,
                                         .link = seeks_traps ? hear_link : NULL, .data = &surveyor});
    qd_search_limit_work(search, deadline - qd_work_done());
    explore(&surveyor, search, pool, number, qd_goals_count(&start->runtime) > 0);
    survey->is_over_budget = qd_search_is_over_budget(search);
    if (qd_search_found(search) == NULL)
        return *survey;
    survey->solution = qd_track_new();
    qd_search_append_way(search, survey->solution);
    if (seeks_traps && !qd_worker_pool_is_stopped(pool)) {
        g_autoptr(GArray) exits = qd_targets_exits(survey->targets);
        qd_compass_aim(compass, exits);
        survey->traps = qd_trap_finder_run(traps, search, compass,
                                           qd_worker_pool_scale(pool, DEFAULT_BUDGET) / 3, deadline);
    }
    return *survey;
}

void qd_level_survey_clear(QdLevelSurvey *survey)
{
    g_clear_pointer(&survey->visits, g_free);
    g_clear_pointer(&survey->targets, g_array_unref);
    g_clear_pointer(&survey->solution, g_array_unref);
    g_clear_pointer(&survey->traps, g_array_unref);
}

void qd_level_survey_merge(QdLevelSurvey *all, QdLevelSurvey *other)
{
    all->is_over_budget |= other->is_over_budget;
    all->goals_met |= other->goals_met;
    for (size_t i = 0; i < qd_rect_area(all->bounds); i++)
        all->visits[i] = MAX(all->visits[i], other->visits[i]);
    for (guint i = 0; i < all->targets->len; i++)
        g_array_index(all->targets, QdTarget, i).is_reached |=
            g_array_index(other->targets, QdTarget, i).is_reached;
    if (other->solution != NULL && (all->solution == NULL || other->solution->len < all->solution->len)) {
        g_clear_pointer(&all->solution, g_array_unref);
        all->solution = g_steal_pointer(&other->solution);
    }
}
