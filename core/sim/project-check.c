#include "sim/project-check.h"

#include "base/i18n.h"
#include "sim/check.h"
#include "sim/map-check.h"
#include "sim/trail.h"

QdVerdict qd_level_try_solution(const QdLevel *level, const QdLevel *won, GCancellable *cancellable,
                                QdProblems *problems)
{
    if (qd_level_count(level, QD_SOLUTIONS) == 0)
        return QD_NO_SOLUTION;
    g_auto(QdRun) run = {0};
    g_autoptr(QdProblems) unread = qd_problems_new();
    if (!qd_run_of_solution(level, &run, unread)) {
        // The level plays without it.
        for (size_t i = 0; i < qd_problems_length(unread); i++)
            qd_problems_warn(problems, qd_problems_get(unread, i)->line, "%s",
                             qd_problems_get(unread, i)->message);
        return QD_SOLUTION_FAILS;
    }
    g_autoptr(QdTrail) trail = qd_trail_new(level, &run, cancellable);
    if (trail == NULL)
        return QD_SOLUTION_UNTRIED;
    if (trail->has_won)
        return QD_SOLUTION_WINS;
    g_autoptr(QdTrail) way = won != NULL && qd_level_lists_equal(won, level, QD_SOLUTIONS)
                                 ? qd_trail_new(won, &run, cancellable)
                                 : NULL;
    qd_trail_report_failure(trail, way, problems);
    return trail->is_cut_short ? QD_SOLUTION_UNDECIDED : QD_SOLUTION_FAILS;
}

void qd_library_check(const QdLevel *library, QdProblems *problems)
{
    g_autoptr(QdLevel) copy = qd_level_copy(library);
    if (qd_level_count(library, QD_SCRIPTS) > 0)
        qd_level_schema(library)->declare(copy, NULL, problems, NULL);
    qd_level_check_pictures(library, problems);
}

void qd_project_check(const QdProject *project, QdProblems *problems)
{
    const QdLevel *library = qd_project_library(project);
    if (qd_project_length(project) == 0)
        qd_problems_warn(problems, qd_level_header(library)->item.line, _("the project has no levels"));
    qd_library_check(library, problems);
    g_autoptr(QdMap) map = qd_map_new(project);
    qd_map_check(map, problems);
}

bool qd_member_check(const QdLevel *level, const QdProblems *shared, QdProblems *problems)
{
    g_autoptr(QdProblems) all = qd_problems_new();
    const bool is_playable = qd_level_check(level, all);
    qd_problems_add_all(problems, all, shared);
    return is_playable;
}

bool qd_entry_check(const QdEntry *entry, const QdProblems *shared, QdProblems *problems)
{
    qd_problems_add_all(problems, entry->problems, NULL);
    return entry->level != NULL && qd_member_check(entry->level, shared, problems);
}
