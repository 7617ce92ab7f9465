#include "sim/goal-analysis.h"

#include "base/i18n.h"
#include "script/goals.h"

uint32_t qd_goals_met_by(const QdRuntime *runtime, uint32_t seats)
{
    uint32_t met = 0;
    for (size_t i = 0; i < qd_goals_count(runtime); i++)
        met |= (uint32_t)qd_goal_progress(runtime, i, seats).is_met << i;
    return met;
}

void qd_analysis_note_goals(QdAnalysis *analysis, const QdLevel *level, uint32_t met)
{
    for (int i = 0; qd_level_has_goals(level) && i < (int)qd_level_count(level, QD_GOAL_ROWS); i++) {
        if ((met >> i & 1) == 0)
            // Translators: %d is a row of the level's goals, from 1.
            qd_analysis_find(analysis, "unmet-goal", QD_FINDING_WARNING,
                             _("Goal %d was not met in any game. It may be too hard, or out of reach."),
                             i + 1);
    }
}
