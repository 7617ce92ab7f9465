#include "script/goals.h"

#include "base/intern.h"
#include "base/work.h"
#include "level/markers.h"
#include "level/query.h"

uint64_t qd_signal_named(const QdProgram *program, const char *name)
{
    for (guint i = 0; i < program->signals->len; i++) {
        if (g_ascii_strcasecmp(program->signals->pdata[i], name) == 0)
            return UINT64_C(1) << i;
    }
    return 0;
}

static QdLevelGoal read_goal(const QdSetting *setting, const QdLevel *level, const QdItem *row)
{
    QdLevelGoal goal = {(QdGoalKind)qd_item_number(row, &qd_goal_kind),
                        (int32_t)qd_item_number(row, &qd_goal_amount),
                        .areas = g_array_new(FALSE, FALSE, sizeof(QdRect))};
    const char *name = qd_item_text(row, &qd_goal_name);
    goal.signal = qd_signal_named(setting->program, name);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (goal.kind != QD_GOAL_REACH || !qd_object_is(object, QD_GOAL_AREA) ||
            (*name != '\0' && strcmp(name, qd_item_text(&object->item, &qd_prop_id)) != 0))
            continue;
        const QdRect area = qd_object_area(object);
        g_array_append_val(goal.areas, area);
    }
    return goal;
}

void qd_goals_read_level(QdSetting *setting, const QdLevel *level)
{
    if (!qd_level_has_goals(level))
        return;
    QD_FOR_ITEMS(QdItem, row, level, QD_GOAL_ROWS) {
        g_assert(setting->n_goals < QD_MAX_GOALS);
        const QdLevelGoal goal = read_goal(setting, level, row);
        setting->goals[setting->n_goals++] = goal;
        // A time to beat is met from the start, so it cannot win by itself.
        setting->goals_win |= goal.kind != QD_GOAL_TIME && qd_level_setting(level, &qd_prop_goals_win) != 0;
    }
}

void qd_goals_note_tick(QdRuntime *runtime, int32_t foes, bool is_in_danger)
{
    QdGoalTally *tally = &runtime->tally;
    guint flag = 0;
    const bool has_evil = g_ptr_array_find(runtime->setting->program->flags, qd_intern("evil"), &flag);
    QD_FOR_ACTORS(actor, runtime)
        foes += has_evil && actor->life == QD_ALIVE && !actor->has_surrendered &&
                (actor->definition->casts >> flag & 1) != 0;
    tally->most_foes = (int32_t)MIN((int64_t)tally->most_foes + MAX(foes - tally->foes, 0), INT32_MAX);
    tally->foes = foes;
    tally->survived += is_in_danger;
}

void qd_goals_note_player(QdRuntime *runtime, int32_t seat, QdPoint cell)
{
    for (size_t i = 0; i < runtime->setting->n_goals; i++) {
        const GArray *areas = runtime->setting->goals[i].areas;
        qd_work_add(areas->len, 2);
        for (guint n = 0; n < areas->len; n++)
            runtime->tally.reached[i] |=
                (uint8_t)(qd_rect_contains(g_array_index(areas, QdRect, n), cell) << (seat - 1));
    }
}

static int32_t collected_by(const QdRuntime *runtime, uint32_t seats)
{
    if (runtime->setting->program->vocabulary->score != NULL)
        return runtime->shared[0] / QD_PIXELS(1);
    int32_t count = runtime->tally.collected[0];
    for (int32_t seat = 1; seat <= QD_MAX_SCRIPT_SEATS; seat++)
        count += (seats >> (seat - 1) & 1) != 0 ? runtime->tally.collected[seat] : 0;
    return count;
}

QdGoalProgress qd_goal_progress(const QdRuntime *runtime, size_t goal, uint32_t seats)
{
    const QdLevelGoal *asked = &runtime->setting->goals[goal];
    const QdGoalTally *tally = &runtime->tally;
    const int32_t rate = qd_runtime_rate(runtime);
    QdGoalProgress progress = {asked->kind, 0, asked->amount};
    switch (asked->kind) {
    case QD_GOAL_COLLECT:
        progress.done = collected_by(runtime, seats);
        break;
    case QD_GOAL_DEFEAT:
        progress = (QdGoalProgress){asked->kind, tally->most_foes - tally->foes, tally->most_foes};
        break;
    case QD_GOAL_SURVIVE:
        progress.done = tally->survived / rate;
        break;
    case QD_GOAL_REACH:
        progress = (QdGoalProgress){asked->kind, (tally->reached[goal] & seats) != 0, 1};
        break;
    case QD_GOAL_SIGNAL:
        progress = (QdGoalProgress){asked->kind, (tally->heard & asked->signal) != 0, 1};
        break;
    case QD_GOAL_TIME:
        return (QdGoalProgress){asked->kind, MIN((runtime->tick - runtime->ticks_away) / rate, asked->amount),
                                asked->amount, runtime->tick - runtime->ticks_away <= asked->amount * rate};
    }
    progress.is_met = progress.done >= progress.wanted;
    progress.done = CLAMP(progress.done, 0, progress.wanted);
    return progress;
}

bool qd_goals_are_met(const QdRuntime *runtime, uint32_t seats)
{
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        if (!qd_goal_progress(runtime, i, seats).is_met)
            return false;
    }
    return true;
}

bool qd_goals_win(const QdRuntime *runtime, uint32_t seats)
{
    return runtime != NULL && runtime->setting->goals_win && qd_goals_are_met(runtime, seats);
}

bool qd_goals_are_out_of_reach(const QdRuntime *runtime, uint32_t seats, int32_t collectable)
{
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdLevelGoal *goal = &runtime->setting->goals[i];
        if (goal->kind == QD_GOAL_COLLECT && collectable >= goal->amount &&
            collected_by(runtime, QD_EVERY_SEAT) - collected_by(runtime, seats) > collectable - goal->amount)
            return true;
    }
    return false;
}

bool qd_goals_have_failed(const QdRuntime *runtime)
{
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        if (runtime->setting->goals[i].kind == QD_GOAL_TIME &&
            !qd_goal_progress(runtime, i, QD_EVERY_SEAT).is_met)
            return true;
    }
    return false;
}
