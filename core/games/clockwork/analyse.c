#include "games/clockwork/analyse.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/work.h"
#include "games/clockwork/search.h"
#include "games/clockwork/setup.h"
#include "script/goals.h"
#include "sim/analysis.h"
#include "sim/goal-analysis.h"
#include "sim/trail.h"

// Searches that go on past the first win, until they have been to every gear and exit or stop finding new
// ground.

enum {
    SEARCHES = 2,
    DEFAULT_BUDGET = 10000000,
    /// The share of the budget that may go by with nothing new.
    PATIENCE = 4,
    ROUNDS_BETWEEN_AIMS = 64,
    MAX_LISTED = 5,
};

typedef enum {
    UNSEEN,
    FLOWN_THROUGH,
    STOOD_IN
} Visit;

typedef struct {
    QdRect bounds;
    uint8_t *visits;
    GArray *goals;
    GHashTable *goal_at; ///< The index of a block's cell to its QdGoal.
    GPtrArray *object_goals;
    guint reached, discoveries;
    QdInputs *solution;
    int32_t time;
    bool is_over_budget;
    uint32_t goals_met;
    int32_t progress[QD_MAX_GOALS]; ///< The best so far with each of the level's own goals.
} Survey;

typedef struct {
    const QdClockworkState *start;
    Survey surveys[SEARCHES];
} Work;

static void reach(Survey *survey, QdGoal *goal)
{
    survey->reached += !goal->is_reached;
    survey->discoveries += !goal->is_reached;
    goal->is_reached = true;
}

// A win is put down to the exit that is nearest.
static void reach_exit(Survey *survey, const QdClockworkState *state, QdPoint hero)
{
    QdGoal *nearest = NULL;
    int32_t min = INT32_MAX;
    qd_work_add(survey->goals->len, 4);
    for (guint i = 0; i < survey->goals->len; i++) {
        QdGoal *goal = &g_array_index(survey->goals, QdGoal, i);
        const QdActor *actor = qd_actor(&state->runtime, goal->actor);
        const int32_t distance = qd_point_distance(actor != NULL ? qd_actor_cell(actor) : goal->cell, hero);
        if (goal->is_exit && distance < min) {
            nearest = goal;
            min = distance;
        }
    }
    if (nearest != NULL)
        reach(survey, nearest);
}

static void watch_goals(Survey *survey, const QdRuntime *runtime)
{
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        survey->discoveries += progress.kind != QD_GOAL_TIME && progress.done > survey->progress[i];
        survey->progress[i] = MAX(survey->progress[i], progress.done);
        survey->goals_met |= (uint32_t)progress.is_met << i;
    }
}

static void watch(const QdClockworkState *state, void *data)
{
    Survey *survey = data;
    const QdActor *hero = qd_living_actor(&state->runtime, state->hero);
    if (hero == NULL)
        return;
    const QdPoint here = qd_actor_cell(hero);
    if (qd_rect_contains(survey->bounds, here)) {
        uint8_t *visit = &survey->visits[qd_rect_index(survey->bounds, here)];
        const uint8_t now = hero->is_grounded ? STOOD_IN : FLOWN_THROUGH;
        survey->discoveries += now > *visit;
        *visit = MAX(*visit, now);
    }
    watch_goals(survey, &state->runtime);
    if (state->has_won)
        reach_exit(survey, state, here);
    if (state->runtime.shared[QD_SHARED_GEARS] == state->previous_gears)
        return;
    const QdRect cells =
        qd_rect_intersect(qd_rect_coarsen(qd_rect_grow(hero->body, 1), QD_CLOCKWORK_CELL), survey->bounds);
    QD_FOR_CELLS(cell, cells) {
        QdGoal *goal =
            g_hash_table_lookup(survey->goal_at, GSIZE_TO_POINTER(qd_rect_index(survey->bounds, cell)));
        const uint32_t value = qd_grid_get(state->runtime.cells, cell);
        const QdDefinition *block = qd_tile_type(&state->runtime, value)->definition;
        if (goal != NULL &&
            (!block->can_score || qd_has_trait(block, QD_TRAIT_STAYS) || (value & QD_CELL_BUSY) != 0))
            reach(survey, goal);
    }
    qd_work_add(survey->object_goals->len, 6);
    for (guint i = 0; i < survey->object_goals->len; i++) {
        QdGoal *goal = survey->object_goals->pdata[i];
        const QdActor *actor = qd_actor(&state->runtime, goal->actor);
        if (actor != NULL && (actor->life != QD_ALIVE || qd_point_distance(qd_actor_cell(actor), here) <= 2))
            reach(survey, goal);
    }
}

static void aim_at_the_rest(QdSearch *search, const Survey *survey)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (guint i = 0; i < survey->goals->len; i++) {
        const QdGoal *goal = &g_array_index(survey->goals, QdGoal, i);
        // The way out comes first: gears near the start would keep the search from ever leaving them.
        if (!goal->is_reached && (goal->is_exit || qd_search_best_time(search) > 0))
            g_array_append_val(cells, goal->cell);
    }
    qd_search_aim(search, cells);
}

static void index_goals(Survey *survey)
{
    for (guint i = 0; i < survey->goals->len; i++) {
        QdGoal *goal = &g_array_index(survey->goals, QdGoal, i);
        if (!goal->is_exit && goal->actor != 0)
            g_ptr_array_add(survey->object_goals, goal);
        else if (!goal->is_exit)
            g_hash_table_insert(survey->goal_at, GSIZE_TO_POINTER(qd_rect_index(survey->bounds, goal->cell)),
                                goal);
    }
}

static void explore(QdWorkerPool *pool, int32_t number, void *data)
{
    Work *work = data;
    Survey *survey = &work->surveys[number];
    g_autoptr(GHashTable) goal_at = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) object_goals = g_ptr_array_new();
    survey->goal_at = goal_at;
    survey->object_goals = object_goals;
    index_goals(survey);
    g_autoptr(QdSearch) search = qd_search_new(work->start, (uint64_t)number + 1, watch, survey);
    qd_search_limit_work(search, qd_worker_pool_allowance(pool));
    const int64_t budget = qd_worker_pool_scale(pool, DEFAULT_BUDGET);
    int64_t spent = 0;
    int64_t last_discovery = 0;
    guint aimed_with = G_MAXUINT;
    const bool has_goals = qd_goals_count(&work->start->runtime) > 0;
    while (
        spent < budget && !qd_search_is_over_budget(search) && spent - last_discovery < budget / PATIENCE &&
        (survey->reached < survey->goals->len || (has_goals && qd_search_best_time(search) == 0) ||
         spent - last_discovery < budget / PATIENCE / 50) &&
        qd_worker_pool_goes_on(
            pool, number, MAX((double)spent, (double)(spent - last_discovery) * PATIENCE) / (double)budget)) {
        if (aimed_with != survey->reached)
            aim_at_the_rest(search, survey);
        aimed_with = survey->reached;
        survey->discoveries = 0;
        for (int round = 0; round < ROUNDS_BETWEEN_AIMS && !qd_worker_pool_is_stopped(pool); round++)
            spent += qd_search_explore(search);
        last_discovery = survey->discoveries > 0 ? spent : last_discovery;
    }
    survey->is_over_budget = qd_search_is_over_budget(search);
    survey->solution = qd_search_solution(search);
    survey->time = qd_search_best_time(search);
}

static void merge(Survey *all, Survey *other)
{
    all->is_over_budget |= other->is_over_budget;
    all->goals_met |= other->goals_met;
    for (size_t i = 0; i < qd_rect_area(all->bounds); i++)
        all->visits[i] = MAX(all->visits[i], other->visits[i]);
    for (guint i = 0; i < all->goals->len; i++)
        g_array_index(all->goals, QdGoal, i).is_reached |= g_array_index(other->goals, QdGoal, i).is_reached;
    if (other->solution != NULL && (all->solution == NULL || other->time < all->time)) {
        g_clear_pointer(&all->solution, g_array_unref);
        all->solution = g_steal_pointer(&other->solution);
        all->time = other->time;
    }
    g_clear_pointer(&other->solution, g_array_unref);
    g_free(other->visits);
    g_array_unref(other->goals);
}

static QdPoint nearest_foothold(const Survey *survey, QdPoint goal, QdPoint start)
{
    QdPoint nearest = start;
    QD_FOR_CELLS(cell, survey->bounds) {
        if (survey->visits[qd_rect_index(survey->bounds, cell)] == STOOD_IN &&
            qd_point_distance(cell, goal) < qd_point_distance(nearest, goal))
            nearest = cell;
    }
    return nearest;
}

static void report_missed(QdAnalysis *analysis, const Survey *survey, const QdGoal *goal, QdPoint start,
                          QdMarks *marks)
{
    if (!goal->is_exit) {
        qd_analysis_find(analysis, "unreached-gear", QD_FINDING_WARNING,
                         _("The search did not reach the gear at %d, %d."), goal->cell.x, goal->cell.y)
            ->place = qd_rect_of_cell(goal->cell);
        return;
    }
    const QdPoint foothold = nearest_foothold(survey, goal->cell, start);
    qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_BAD, qd_fine_centre(foothold), QD_FINE * 2 / 5);
    qd_analysis_find(
        analysis, "unreached-exit", QD_FINDING_WARNING,
        _("The search did not reach the exit at %d, %d. The nearest place where it stood is %d, %d."),
        goal->cell.x, goal->cell.y, foothold.x, foothold.y)
        ->place = qd_rect_of_cell(foothold);
}

static void report_goals(QdAnalysis *analysis, const Survey *survey, QdPoint start, bool exits,
                         QdMarks *marks)
{
    int32_t count = 0;
    int32_t missed = 0;
    qd_json_open(analysis->figures, exits ? "exits" : "gears", '[');
    for (guint i = 0; i < survey->goals->len; i++) {
        const QdGoal *goal = &g_array_index(survey->goals, QdGoal, i);
        if (goal->is_exit != exits)
            continue;
        count++;
        qd_json_open(analysis->figures, NULL, '{');
        qd_json_int(analysis->figures, "x", goal->cell.x);
        qd_json_int(analysis->figures, "y", goal->cell.y);
        qd_json_bool(analysis->figures, "reached", goal->is_reached);
        qd_json_close(analysis->figures, '}');
        if (!goal->is_reached)
            qd_mark_spot(marks, QD_MARK_RING, QD_HUE_BAD, qd_fine_centre(goal->cell), QD_FINE * 2 / 3);
        if (!goal->is_reached && missed++ < MAX_LISTED)
            report_missed(analysis, survey, goal, start, marks);
    }
    qd_json_close(analysis->figures, ']');
    if (!exits && count > 0)
        qd_analysis_find(analysis, "gears", QD_FINDING_NOTE,
                         qd_plural("It reached %d of %d gear.", "It reached %d of %d gears.", count),
                         count - missed, count);
}

static void mark_ground(const Survey *survey, QdMarks *marks)
{
    const QdRect bounds = survey->bounds;
    for (int32_t y = 0; y < bounds.height; y++) {
        const uint8_t *row = &survey->visits[qd_rect_index(bounds, (QdPoint){0, y})];
        for (int32_t x = 0; x < bounds.width; x++) {
            const int32_t first = x;
            while (x < bounds.width && row[x] != UNSEEN)
                x++;
            if (x > first)
                qd_mark_area(marks, QD_MARK_PATCH, QD_HUE_GOOD,
                             qd_rect_scale((QdRect){first, y, x - first, 1}, QD_FINE))
                    ->strength = 60;
        }
    }
}

static void report_route(QdAnalysis *analysis, const QdLevel *level, const Survey *survey, QdMarks *marks)
{
    qd_json_bool(analysis->figures, "solved", survey->solution != NULL);
    if (survey->solution == NULL) {
        qd_analysis_find(analysis, "no-route", QD_FINDING_WARNING, "%s",
                         _("The search found no way to win. There may still be one that it missed."));
        return;
    }
    g_autoptr(QdTrail) trail = qd_trail_new(level, &(QdRun){1, survey->solution, survey->time, 1}, NULL);
    qd_trail_mark(trail, QD_HUE_PLAIN, marks);
    g_autofree char *time = qd_time_text(survey->time, QD_CLOCKWORK_TICKS_PER_SECOND);
    qd_json_int(analysis->figures, "ticks", survey->time);
    // Translators: %s is a time, such as 0:12.50.
    qd_analysis_find(analysis, "route", QD_FINDING_NOTE, _("The search found a way to win in %s."), time);
}

void qd_clockwork_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis)
{
    g_autoptr(QdClockworkState) start = qd_clockwork_state_new(level, 1);
    Work work = {start};
    for (int i = 0; i < SEARCHES; i++)
        work.surveys[i] =
            (Survey){analysis->bounds, g_malloc0(qd_rect_area(analysis->bounds)), qd_clockwork_goals(start)};
    qd_worker_pool_run(pool, SEARCHES, explore, &work);
    Survey *all = &work.surveys[0];
    for (int i = 1; i < SEARCHES; i++)
        merge(all, &work.surveys[i]);

    QdMarks *marks = qd_analysis_add_chart(analysis, _("Route and reach"),
                                           _("The line is the way that the search found, and the green cells "
                                             "are where it got to. Rings mark what it did not reach."),
                                           NULL)
                         ->marks;
    const QdActor *hero = qd_actor(&start->runtime, start->hero);
    const QdPoint first = hero != NULL ? qd_actor_cell(hero) : (QdPoint){0, 0};
    mark_ground(all, marks);
    if (all->is_over_budget)
        qd_analysis_find(analysis, "over-budget", QD_FINDING_WARNING, "%s",
                         _("The analysis reached its limit of work, so the rest of the search was left out. "
                           "Places that it did not get to may be within reach."));
    report_route(analysis, level, all, marks);
    qd_analysis_note_goals(analysis, level, all->goals_met);
    report_goals(analysis, all, first, true, marks);
    report_goals(analysis, all, first, false, marks);
    analysis->solution = all->solution;
    analysis->solution_seed = 1;
    g_free(all->visits);
    g_array_unref(all->goals);
}
