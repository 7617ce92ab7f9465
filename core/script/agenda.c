#include "script/agenda.h"

#include "base/intern.h"
#include "base/work.h"
#include "script/actor.h"
#include "script/cells.h"
#include "script/goals.h"
#include "script/power.h"

enum {
    MAX_LISTED = 256,
    /// On average, a tick looks at no more cells and actors than this.
    LOOKS_A_TICK = 500,
};

typedef struct {
    QdAgenda *agenda;
    QdOutlook *outlook;
    const QdRuntime *runtime;
    uint32_t deeds; ///< Those that are wanted.
    uint64_t signals, foes;
    int64_t looks;
} Survey;

QdAgenda *qd_agenda_new(void)
{
    const QdAgenda agenda = {g_array_new(FALSE, FALSE, sizeof(QdErrand)),
                             g_array_new(FALSE, FALSE, sizeof(QdErrand))};
    return g_memdup2(&agenda, sizeof agenda);
}

QdAgenda *qd_agenda_copy(const QdAgenda *agenda)
{
    if (agenda == NULL)
        return NULL;
    QdAgenda *copy = g_memdup2(agenda, sizeof *agenda);
    copy->goals = g_array_copy(agenda->goals);
    copy->switches = g_array_copy(agenda->switches);
    return copy;
}

void qd_agenda_free(QdAgenda *agenda)
{
    if (agenda == NULL)
        return;
    g_array_unref(agenda->goals);
    g_array_unref(agenda->switches);
    g_free(agenda);
}

const QdErrand *qd_errand_at(const GArray *errands, QdPoint cell)
{
    qd_work_add(errands->len, 1);
    for (guint i = 0; i < errands->len; i++) {
        if (qd_point_equal(g_array_index(errands, QdErrand, i).cell, cell))
            return &g_array_index(errands, QdErrand, i);
    }
    return NULL;
}

static void add(const Survey *survey, GArray *errands, QdErrand errand)
{
    for (size_t i = 0; i < MIN(survey->agenda->n_tried, QD_REMEMBERED_ERRANDS); i++) {
        if (qd_point_equal(survey->agenda->tried[i], errand.cell))
            return;
    }
    if (qd_rect_contains(survey->runtime->setting->bounds, errand.cell))
        g_array_append_val(errands, errand);
}

// The way into an area is over its edge.
static void add_area(Survey *survey, QdRect whole)
{
    const QdRect area = qd_rect_intersect(whole, survey->runtime->setting->bounds);
    for (int32_t y = area.y; y < area.y + area.height && survey->agenda->goals->len < QD_MAX_LIVE_CELLS;
         y++) {
        const bool is_edge = y == area.y || y == area.y + area.height - 1;
        for (int32_t x = area.x; x < area.x + area.width;
             x += is_edge ? 1 : MAX(area.width - 1, 1), survey->looks++)
            add(survey, survey->agenda->goals, (QdErrand){{x, y}});
    }
}

static void read_goals(Survey *survey, uint32_t seats)
{
    const QdSetting *setting = survey->runtime->setting;
    survey->deeds = qd_goals_are_met(survey->runtime, seats) ? QD_MAY_WIN : 0;
    for (size_t i = 0; i < setting->n_goals; i++) {
        const QdLevelGoal *goal = &setting->goals[i];
        guint evil = 0;
        if (qd_goal_progress(survey->runtime, i, seats).is_met)
            continue;
        survey->agenda->is_pending |=
            goal->kind == QD_GOAL_COLLECT || goal->kind == QD_GOAL_REACH || goal->kind == QD_GOAL_SIGNAL;
        survey->deeds |= goal->kind == QD_GOAL_COLLECT ? QD_MAY_COLLECT | QD_MAY_REVEAL : 0;
        survey->signals |= goal->kind == QD_GOAL_SIGNAL ? goal->signal : 0;
        if (goal->kind == QD_GOAL_DEFEAT &&
            g_ptr_array_find(setting->program->flags, qd_intern("evil"), &evil))
            survey->foes = UINT64_C(1) << evil;
        for (guint n = 0; n < goal->areas->len; n++)
            add_area(survey, g_array_index(goal->areas, QdRect, n));
    }
}

// The list that it belongs in, or NULL.
static GArray *list_for(const Survey *survey, const QdOutcome *outcome, bool is_blow, bool has_wires)
{
    if ((outcome->deeds & (is_blow ? QD_MAY_LOSE | QD_MAY_HURT : QD_MAY_HARM)) != 0)
        return NULL;
    if ((outcome->deeds & survey->deeds) != 0 || (outcome->signals & survey->signals) != 0)
        return survey->agenda->goals;
    const uint32_t opening = QD_MAY_TELEPORT | (has_wires ? QD_MAY_POWER : 0);
    return outcome->signals != 0 || (outcome->deeds & opening) != 0 ? survey->agenda->switches : NULL;
}

static void consider(const Survey *survey, const QdOutcome *touched, const QdOutcome *struck, QdPoint cell,
                     int32_t terminal)
{
    const bool has_wires = terminal >= 0 && qd_terminal(survey->runtime, terminal)->n_outputs > 0;
    GArray *by_touch = list_for(survey, touched, false, has_wires);
    GArray *by_blow = list_for(survey, struck, true, has_wires);
    if (by_touch != NULL)
        add(survey, by_touch, (QdErrand){cell});
    if (by_blow != NULL && by_blow != by_touch)
        add(survey, by_blow, (QdErrand){cell, true});
}

static void look_at_actors(Survey *survey)
{
    const QdRuntime *runtime = survey->runtime;
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE)
            continue;
        const QdOutcome touched = qd_outlook_actor(survey->outlook, actor, QD_WHEN_TOUCHED);
        const QdOutcome struck = qd_outlook_actor(survey->outlook, actor, QD_WHEN_STRUCK);
        const QdPoint cell = qd_cell_of_place(qd_box_anchor(actor->body));
        survey->looks += 10;
        if ((actor->definition->casts & survey->foes) == 0 || actor->has_surrendered) {
            consider(survey, &touched, &struck, cell, qd_actor_terminal(runtime, actor));
            continue;
        }
        survey->agenda->is_pending = true;
        add(survey, survey->agenda->goals,
            (QdErrand){cell, (struck.deeds & (QD_MAY_END | QD_MAY_CHANGE)) != 0});
    }
}

static void look_at_cells(Survey *survey)
{
    const QdRuntime *runtime = survey->runtime;
    bool is_worth_it = false;
    for (uint32_t block = 0; block < runtime->setting->blocks->len; block++) {
        const QdOutcome *when = qd_outlook_block(survey->outlook, block)->when;
        is_worth_it |= list_for(survey, &when[QD_WHEN_TOUCHED], false, true) != NULL ||
                       list_for(survey, &when[QD_WHEN_STRUCK], true, true) != NULL;
    }
    if (!is_worth_it)
        return;
    QD_FOR_FILLED(cell, runtime->cells, runtime->setting->bounds, qd_cell_at_rest(runtime, 0)) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        survey->looks++;
        if ((value & QD_CELL_BUSY) != 0 || qd_tile_type(runtime, value)->definition == NULL)
            continue;
        const QdOutcome *when = qd_outlook_block(survey->outlook, value & QD_CELL_BLOCK)->when;
        consider(survey, &when[QD_WHEN_TOUCHED], &when[QD_WHEN_STRUCK], cell,
                 qd_cell_terminal(runtime, cell));
    }
}

static int compare_errands(const void *a, const void *b, void *here)
{
    return qd_point_distance(((const QdErrand *)a)->cell, *(QdPoint *)here) -
           qd_point_distance(((const QdErrand *)b)->cell, *(QdPoint *)here);
}

static void keep_nearest(GArray *errands, QdPoint here)
{
    qd_work_add(errands->len, 150);
    g_array_sort_with_data(errands, compare_errands, &here);
    g_array_set_size(errands, MIN(errands->len, MAX_LISTED));
}

void qd_agenda_update(QdAgenda *agenda, QdOutlook *outlook, const QdRuntime *runtime, uint32_t seats,
                      QdPoint here, int32_t tick)
{
    if (tick >= agenda->due) {
        Survey survey = {agenda, outlook, runtime};
        g_array_set_size(agenda->goals, 0);
        g_array_set_size(agenda->switches, 0);
        agenda->is_pending = false;
        read_goals(&survey, seats);
        look_at_actors(&survey);
        look_at_cells(&survey);
        keep_nearest(agenda->goals, here);
        keep_nearest(agenda->switches, here);
        qd_work_add(survey.looks, 20);
        agenda->due = tick + (int32_t)(survey.looks / LOOKS_A_TICK);
    }
    const QdErrand *errand = qd_errand_at(agenda->goals, here);
    errand = errand != NULL ? errand : qd_errand_at(agenda->switches, here);
    if (errand != NULL && !errand->needs_blow)
        qd_agenda_tick_off(agenda, here);
}

void qd_agenda_tick_off(QdAgenda *agenda, QdPoint cell)
{
    GArray *const lists[] = {agenda->goals, agenda->switches};
    agenda->tried[agenda->n_tried++ % QD_REMEMBERED_ERRANDS] = cell;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (guint n = lists[i]->len; n-- > 0;) {
            if (qd_point_equal(g_array_index(lists[i], QdErrand, n).cell, cell))
                g_array_remove_index(lists[i], n);
        }
    }
}

void qd_agenda_forget(QdAgenda *agenda)
{
    agenda->n_tried = 0;
}
