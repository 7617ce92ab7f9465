#include "level/goal-table.h"

#include "base/i18n.h"

static const QdChoice KINDS[] = {
    [QD_GOAL_COLLECT] = {"collect", NC_("choice", "Collect")},
    [QD_GOAL_DEFEAT] = {"defeat", NC_("choice", "Defeat all")},
    [QD_GOAL_SURVIVE] = {"survive", NC_("choice", "Survive")},
    [QD_GOAL_REACH] = {"reach", NC_("choice", "Reach a place")},
    [QD_GOAL_TIME] = {"time", NC_("choice", "Beat a time")},
    [QD_GOAL_SIGNAL] = {"signal", NC_("choice", "Hear a signal")},
    {0},
};

const QdProperty qd_goal_kind = {
    .name = "kind", .label = NC_("property", "Goal"), .type = QD_TYPE_CHOICE, .choices = KINDS};

const QdProperty qd_goal_amount = {
    .name = "amount",
    .label = NC_("property", "Amount"),
    .description = NC_("property", "How many to collect, or the seconds to survive or to beat."),
    .min = 1,
    .max = 100000,
    .default_value = 10,
};

const QdProperty qd_goal_name = {
    .name = "name",
    .label = NC_("property", "Name"),
    .description = NC_("property", "The signal to hear, or the id of the goal area to reach."),
    .type = QD_TYPE_TEXT,
};

const QdProperty qd_goal_text = {
    .name = "text",
    .label = NC_("property", "Text"),
    .description = NC_("property", "What the player is told, in place of the usual words."),
    .type = QD_TYPE_TEXT,
    .is_prose = true,
};

const QdProperty qd_prop_goals_win = {
    .name = "goals-win",
    .label = NC_("property", "The goals alone win"),
    .description = NC_("property", "Otherwise the level is won in the usual way, once they are met."),
    .type = QD_TYPE_BOOL,
    .applies = qd_level_has_goals,
};

static char *describe_added(size_t count)
{
    return g_strdup_printf(qd_plural("Added %zu goal", "Added %zu goals", count), count);
}

const QdTableType qd_goal_table = {
    .name = "goals",
    .element = "goal",
    .columns = QD_PROPERTIES(&qd_goal_kind, &qd_goal_amount, &qd_goal_name, &qd_goal_text),
    .optional_columns = QD_PROPERTIES(&qd_goal_amount, &qd_goal_name, &qd_goal_text),
    .group_columns = QD_PROPERTIES(&qd_goal_amount),
    .keys = "<Shift>F7",
    .max_rows = QD_MAX_GOALS,
    .texts =
        {
            .label = N_("Goals"),
            .title = N_("Goals of the Level"),
            .edit = NC_("edit", "Change the goals"),
            .add_row = N_("Add a Goal"),
            .too_long = N_("the level has more goals than the limit of %zu"),
            .misplaced = N_("%s has no goals; remove this element"),
            .none_added = N_("No goals were added"),
            .added = describe_added,
        },
};

bool qd_level_has_goals(const QdLevel *level)
{
    return qd_level_table(level, QD_GOAL_ROWS) == &qd_goal_table && qd_level_count(level, QD_GOAL_ROWS) > 0;
}
