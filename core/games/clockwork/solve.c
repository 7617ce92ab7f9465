#include "games/clockwork/solve.h"

#include "base/work.h"
#include "games/clockwork/search.h"
#include "games/clockwork/setup.h"
#include "sim/session.h"

enum {
    DEFAULT_BUDGET = 10000000,
    ROUNDS_BETWEEN_REPORTS = 256,
    /// A level with no more actors than this, and no more work to a tick of the budget, has all of its ticks.
    /// A busier one is held to a game's limit of work.
    ORDINARY_ACTORS = 60,
    ORDINARY_TICK_WORK = 6000,
};

GArray *qd_clockwork_solve(const QdLevel *level, int32_t effort, const QdProgress *progress)
{
    g_autoptr(QdClockworkState) start = qd_clockwork_state_new(level, 1);
    g_autoptr(QdSearch) search = qd_search_new(start, 1, NULL, NULL);
    g_autoptr(GArray) goals = qd_clockwork_goals(start);
    g_autoptr(GArray) exits = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (guint i = 0; i < goals->len; i++) {
        if (g_array_index(goals, QdGoal, i).is_exit)
            g_array_append_val(exits, g_array_index(goals, QdGoal, i).cell);
    }
    qd_search_aim(search, exits);
    qd_search_limit_work(search, QD_MAX_UNATTENDED_WORK * MAX(effort, 100) / 100);
    const int64_t began = qd_work_done();
    const int64_t budget = (int64_t)DEFAULT_BUDGET * effort / 100;
    for (int64_t round = 0, ticks = 0;
         qd_search_best_time(search) == 0 && ticks < budget && !qd_search_is_over_budget(search) &&
         (round % ROUNDS_BETWEEN_REPORTS != 0 ||
          progress->report((double)ticks / (double)budget, progress->data));
         round++) {
        ticks += qd_search_explore(search);
        if (round == ROUNDS_BETWEEN_REPORTS && start->runtime.n_actors <= ORDINARY_ACTORS &&
            qd_work_done() - began <= ticks * ORDINARY_TICK_WORK)
            qd_search_limit_work(search, MAX(budget * ORDINARY_TICK_WORK, QD_MAX_UNATTENDED_WORK));
    }
    return qd_search_solution(search);
}
