#include "games/clockwork/search.h"

enum {
    USUAL_BUDGET = 10000000,
    ROUNDS_BETWEEN_REPORTS = 256,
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
    const int64_t budget = (int64_t)USUAL_BUDGET * effort / 100;
    for (int64_t round = 0, work = 0; qd_search_best_time(search) == 0 && work < budget &&
                                      (round % ROUNDS_BETWEEN_REPORTS != 0 ||
                                       progress->report((double)work / (double)budget, progress->data));
         round++)
        work += qd_search_explore(search);
    return qd_search_solution(search);
}
