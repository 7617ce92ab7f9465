#include "games/clockwork/solver/analyse.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/cheap-wins.h"
#include "games/clockwork/solver/jumps.h"
#include "games/clockwork/solver/survey.h"
#include "games/clockwork/solver/targets.h"
#include "games/clockwork/solver/tidy.h"
#include "level/id.h"
#include "level/query.h"
#include "level/rooms.h"
#include "sim/analysis.h"
#include "sim/goal-analysis.h"
#include "sim/medals.h"
#include "sim/registry.h"
#include "sim/trail.h"

// Two surveys, of which one also looks for traps. Then the quicker route is tidied and its jumps are
// measured, while the cheap ways are tried.

enum {
    SURVEYS = 2,
    MAX_LISTED = 5,
    /// Jumps with windows below these, in ticks, are exact or tight.
    EXACT_WINDOW = 3,
    TIGHT_WINDOW = 7,
    /// In the units of base/work.h, at the usual effort.
    FINISHING_WORK = 2000000000,
};

typedef struct {
    const QdClockworkState *start;
    QdLevelSurvey surveys[SURVEYS];
    GArray *jumps; ///< NULL without a solution.
    QdCheapWin cheap_win;
    bool has_cheap_win;
} Work;

static void survey(QdWorkerPool *pool, int32_t number, void *data)
{
    Work *work = data;
    work->surveys[number] = qd_level_survey_run(work->start, pool, number, number == 0);
}

static void finish(QdWorkerPool *pool, int32_t number, void *data)
{
    Work *work = data;
    QdLevelSurvey *all = &work->surveys[0];
    const int64_t allowance = MAX(qd_worker_pool_scale(pool, FINISHING_WORK), FINISHING_WORK / 10);
    if (number == 1) {
        work->has_cheap_win = qd_find_cheap_win(work->start, qd_work_done() + allowance, &work->cheap_win);
    } else if (all->solution != NULL) {
        g_autoptr(QdCompass) compass = qd_compass_new(work->start);
        g_autoptr(QdTrack) found = all->solution;
        all->solution = qd_track_tidy(work->start, compass, found, 4 * allowance);
        work->jumps = qd_measure_jumps(work->start, all->solution, qd_work_done() + allowance);
    }
}

static char *name_room(const QdLevel *level, int32_t index)
{
    const QdLevel *room = qd_level_get_room(level, (size_t)index);
    const char *title = qd_level_text(room, QD_TEXT_TITLE);
    return title != NULL ? qd_text_excerpt(title) : qd_level_id(room);
}

static void describe_spot(GString *json, QdSpot spot)
{
    qd_json_int(json, "x", spot.cell.x);
    qd_json_int(json, "y", spot.cell.y);
    if (spot.room != 0)
        qd_json_int(json, "room", spot.room);
}

static QdPoint nearest_foothold(const QdLevelSurvey *survey, QdPoint goal, QdPoint start)
{
    QdPoint nearest = start;
    QD_FOR_CELLS(cell, survey->bounds) {
        if (survey->visits[qd_rect_index(survey->bounds, cell)] == QD_STOOD_IN &&
            qd_point_distance(cell, goal) < qd_point_distance(nearest, goal))
            nearest = cell;
    }
    return nearest;
}

static void report_missed(QdAnalysis *analysis, const QdLevel *level, const QdLevelSurvey *survey,
                          const QdTarget *goal, QdPoint start, QdMarks *marks)
{
    if (goal->spot.room != 0) {
        g_autofree char *room = name_room(level, goal->spot.room);
        qd_analysis_find(analysis, goal->is_exit ? "unreached-exit" : "unreached-gear", QD_FINDING_WARNING,
                         goal->is_exit ? _("The search did not reach the exit at %d, %d in the room “%s”.")
                                       : _("The search did not reach the gear at %d, %d in the room “%s”."),
                         goal->spot.cell.x, goal->spot.cell.y, room);
        return;
    }
    if (!goal->is_exit) {
        qd_analysis_find(analysis, "unreached-gear", QD_FINDING_WARNING,
                         _("The search did not reach the gear at %d, %d."), goal->spot.cell.x,
                         goal->spot.cell.y)
            ->place = qd_rect_of_cell(goal->spot.cell);
        return;
    }
    const QdPoint foothold = nearest_foothold(survey, goal->spot.cell, start);
    qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_BAD, qd_fine_centre(foothold), QD_FINE * 2 / 5);
    qd_analysis_find(
        analysis, "unreached-exit", QD_FINDING_WARNING,
        _("The search did not reach the exit at %d, %d. The nearest place where it stood is %d, %d."),
        goal->spot.cell.x, goal->spot.cell.y, foothold.x, foothold.y)
        ->place = qd_rect_of_cell(foothold);
}

static void report_goals(QdAnalysis *analysis, const QdLevel *level, const QdLevelSurvey *survey,
                         QdPoint start, bool exits, QdMarks *marks)
{
    int32_t count = 0;
    int32_t missed = 0;
    qd_json_open(analysis->figures, exits ? "exits" : "gears", '[');
    for (guint i = 0; i < survey->targets->len; i++) {
        const QdTarget *goal = &g_array_index(survey->targets, QdTarget, i);
        if (goal->is_exit != exits)
            continue;
        count++;
        qd_json_open(analysis->figures, NULL, '{');
        describe_spot(analysis->figures, goal->spot);
        qd_json_bool(analysis->figures, "reached", goal->is_reached);
        qd_json_close(analysis->figures, '}');
        if (!goal->is_reached && goal->spot.room == 0)
            qd_mark_spot(marks, QD_MARK_RING, QD_HUE_BAD, qd_fine_centre(goal->spot.cell), QD_FINE * 2 / 3);
        if (!goal->is_reached && missed++ < MAX_LISTED)
            report_missed(analysis, level, survey, goal, start, marks);
    }
    qd_json_close(analysis->figures, ']');
    if (!exits && count > 0)
        qd_analysis_find(analysis, "gears", QD_FINDING_NOTE,
                         qd_plural("It reached %d of %d gear.", "It reached %d of %d gears.", count),
                         count - missed, count);
}

static void mark_ground(const QdLevelSurvey *survey, QdMarks *marks)
{
    const QdRect bounds = survey->bounds;
    for (int32_t y = 0; y < bounds.height; y++) {
        const uint8_t *row = &survey->visits[qd_rect_index(bounds, (QdPoint){0, y})];
        for (int32_t x = 0; x < bounds.width; x++) {
            const int32_t first = x;
            while (x < bounds.width && row[x] != QD_UNVISITED)
                x++;
            if (x > first)
                qd_mark_area(marks, QD_MARK_PATCH, QD_HUE_GOOD,
                             qd_rect_scale((QdRect){first, y, x - first, 1}, QD_FINE))
                    ->strength = 60;
        }
    }
}

static void report_medals(QdAnalysis *analysis)
{
    int32_t seconds[QD_GOLD_MEDAL + 1] = {0};
    qd_json_open(analysis->figures, "medals", '{');
    for (QdMedal medal = QD_GOLD_MEDAL; medal >= QD_BRONZE_MEDAL; medal--) {
        seconds[medal] = qd_medal_propose(medal, analysis->milliseconds);
        qd_json_int(analysis->figures, qd_medal_setting(medal)->name, seconds[medal]);
    }
    qd_json_close(analysis->figures, '}');
    qd_analysis_find(analysis, "medals", QD_FINDING_NOTE,
                     _("That time suggests gold at %d s, silver at %d s and bronze at %d s."),
                     seconds[QD_GOLD_MEDAL], seconds[QD_SILVER_MEDAL], seconds[QD_BRONZE_MEDAL]);
}

static void report_route(QdAnalysis *analysis, const QdLevel *level, const QdTrack *track, QdMarks *marks)
{
    qd_json_bool(analysis->figures, "solved", track != NULL);
    if (track == NULL) {
        qd_analysis_find(analysis, "no-route", QD_FINDING_WARNING, "%s",
                         _("The search found no way to win. There may still be one that it missed."));
        return;
    }
    analysis->solution = qd_track_inputs(track);
    analysis->solution_seed = 1;
    const int32_t ticks = (int32_t)track->len;
    g_autoptr(QdTrail) trail =
        qd_trail_new(level, &(QdRun){1, analysis->solution, ticks, qd_game_seats(level)}, NULL);
    qd_trail_mark(trail, QD_HUE_PLAIN, marks);
    analysis->milliseconds = MAX(qd_status_milliseconds(&trail->status), 1);
    g_autofree char *time = qd_time_text(qd_status_time(&trail->status), QD_CLOCKWORK_TICKS_PER_SECOND);
    qd_json_int(analysis->figures, "ticks", ticks);
    // Translators: %s is a time, such as 0:12.50.
    qd_analysis_find(analysis, "route", QD_FINDING_NOTE, _("The search found a way to win in %s."), time);
    report_medals(analysis);
}

static void report_cheap_win(QdAnalysis *analysis, const QdCheapWin *win)
{
    const bool goes_right = win->direction == QD_KEY_RIGHT;
    const double seconds = (double)win->period / QD_CLOCKWORK_TICKS_PER_SECOND;
    if (win->period == 0)
        qd_analysis_find(analysis, "cheap-win", QD_FINDING_WARNING, "%s",
                         goes_right ? _("Just holding right wins.") : _("Just holding left wins."));
    else
        qd_analysis_find(analysis, "cheap-win", QD_FINDING_WARNING,
                         goes_right ? _("Holding right and jumping every %.2f seconds wins.")
                                    : _("Holding left and jumping every %.2f seconds wins."),
                         seconds);
}

static void report_traps(QdAnalysis *analysis, const QdLevel *level, const GArray *traps, QdMarks *marks)
{
    qd_json_open(analysis->figures, "traps", '[');
    for (guint i = 0; traps != NULL && i < traps->len; i++) {
        const QdSpot spot = g_array_index(traps, QdSpot, i);
        g_autofree char *room = name_room(level, spot.room);
        qd_json_open(analysis->figures, NULL, '{');
        describe_spot(analysis->figures, spot);
        qd_json_close(analysis->figures, '}');
        if (spot.room == 0)
            qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_BAD, qd_fine_centre(spot.cell), QD_FINE * 2 / 3);
        if (i < MAX_LISTED && spot.room != 0)
            qd_analysis_find(
                analysis, "trap", QD_FINDING_WARNING,
                _("The hero can get stuck at %d, %d in the room “%s”, unable either to win or to die."),
                spot.cell.x, spot.cell.y, room);
        else if (i < MAX_LISTED)
            qd_analysis_find(analysis, "trap", QD_FINDING_WARNING,
                             _("The hero can get stuck at %d, %d, unable either to win or to die."),
                             spot.cell.x, spot.cell.y)
                ->place = qd_rect_of_cell(spot.cell);
    }
    qd_json_close(analysis->figures, ']');
}

static QdPoint cell_of_jump(const QdJump *jump)
{
    return qd_cell_of_place((QdPoint){jump->feet.x, jump->feet.y - 1});
}

static void mark_jump(QdMarks *marks, const QdJump *jump)
{
    const QdPoint at = qd_point_sub(qd_fine_point(jump->feet, QD_CLOCKWORK_CELL), (QdPoint){0, QD_FINE / 2});
    const QdHue tight = jump->window < EXACT_WINDOW ? QD_HUE_BAD : QD_HUE_WARM;
    const QdHue hue = jump->window < TIGHT_WINDOW ? tight : QD_HUE_GOOD;
    qd_mark_spot(marks, QD_MARK_RING, hue, at, QD_FINE / 2);
    qd_mark_label(marks, hue, qd_point_sub(at, (QdPoint){0, QD_FINE}), "%d", jump->window);
}

static void report_jumps(QdAnalysis *analysis, const GArray *jumps)
{
    QdMarks *marks =
        qd_analysis_add_chart(
            analysis, _("Jumps"),
            _("Each ring is a jump of the quickest route, with the ticks in which it can be made, "
              "up to 25. Under 7 is tight. A slower way may be easier."),
            NULL)
            ->marks;
    const QdJump *hardest = NULL;
    qd_json_open(analysis->figures, "jumps", '[');
    for (guint i = 0; i < jumps->len; i++) {
        const QdJump *jump = &g_array_index(jumps, QdJump, i);
        qd_json_open(analysis->figures, NULL, '{');
        describe_spot(analysis->figures, (QdSpot){jump->room, cell_of_jump(jump)});
        qd_json_int(analysis->figures, "ticks", jump->window);
        qd_json_close(analysis->figures, '}');
        if (jump->room != 0)
            continue;
        mark_jump(marks, jump);
        hardest = hardest == NULL || jump->window < hardest->window ? jump : hardest;
    }
    qd_json_close(analysis->figures, ']');
    if (hardest == NULL)
        return;
    const QdPoint cell = cell_of_jump(hardest);
    qd_analysis_find(analysis, "hardest-jump", QD_FINDING_NOTE,
                     qd_plural("Its most exact jump, at %d, %d, must be made within %d tick.",
                               "Its most exact jump, at %d, %d, must be made within %d ticks.",
                               hardest->window),
                     cell.x, cell.y, hardest->window)
        ->place = qd_rect_of_cell(cell);
}

static void report(QdAnalysis *analysis, const QdLevel *level, const Work *work)
{
    const QdLevelSurvey *all = &work->surveys[0];
    QdMarks *marks = qd_analysis_add_chart(analysis, _("Route and reach"),
                                           _("The line is the way that the search found, and the green cells "
                                             "are where it got to. Rings mark what it did not reach."),
                                           NULL)
                         ->marks;
    const QdActor *hero = qd_lead_hero(work->start);
    const QdPoint first = hero != NULL ? qd_actor_cell(hero) : (QdPoint){0, 0};
    mark_ground(all, marks);
    if (all->is_over_budget)
        qd_analysis_find(analysis, "over-budget", QD_FINDING_WARNING, "%s",
                         _("The analysis reached its limit of work, so the rest of the search was left out. "
                           "Places that it did not get to may be within reach."));
    report_route(analysis, level, all->solution, marks);
    if (work->has_cheap_win)
        report_cheap_win(analysis, &work->cheap_win);
    qd_analysis_note_goals(analysis, level, all->goals_met);
    report_goals(analysis, level, all, first, true, marks);
    report_goals(analysis, level, all, first, false, marks);
    report_traps(analysis, level, all->traps, marks);
    if (work->jumps != NULL)
        report_jumps(analysis, work->jumps);
}

void qd_clockwork_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis)
{
    g_autoptr(QdClockworkState) start = qd_clockwork_state_new(level, 1);
    Work work = {start};
    qd_worker_pool_run(pool, SURVEYS, survey, &work);
    for (int i = 1; i < SURVEYS && work.surveys[0].visits != NULL && work.surveys[i].visits != NULL; i++)
        qd_level_survey_merge(&work.surveys[0], &work.surveys[i]);
    qd_worker_pool_run(pool, 2, finish, &work);
    if (!qd_worker_pool_is_stopped(pool))
        report(analysis, level, &work);
    for (int i = 0; i < SURVEYS; i++)
        qd_level_survey_clear(&work.surveys[i]);
    g_clear_pointer(&work.jumps, g_array_unref);
}
