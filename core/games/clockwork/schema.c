#include "games/clockwork/schema.h"

#include "base/i18n.h"
#include "games/clockwork/vocabulary.h"
#include "level/art-properties.h"
#include "level/goal-table.h"
#include "script/compiler.h"
#include "script/uses.h"

const QdSchema qd_clockwork_schema = {
    .name = "clockwork",
    .label = NC_("game", "Clockwork"),
    .description = NC_("game", "Take a small wind-up robot across the workshop."),
    .blocks = (const QdBlockType[]){{0}},
    .objects = (const QdObjectType[]){{0}},
    .settings = QD_PROPERTIES(&qd_prop_theme, &qd_prop_music, &qd_prop_goals_win),
    .tables = {&qd_goal_table},
    .obstacle_grain = QD_SIXTEENTHS,
    .declare = qd_level_declare_types,
    .needs_script = qd_level_needs_script,
    .vocabulary = &qd_clockwork_vocabulary,
    .script_suffix = ".clock",
};
