#include "games/clockwork/schema.h"

#include "base/i18n.h"
#include "games/clockwork/fixtures.h"
#include "games/clockwork/settings.h"
#include "games/clockwork/vocabulary.h"
#include "level/art-properties.h"
#include "level/goal-table.h"
#include "script/compiler.h"
#include "script/uses.h"
#include "sim/medals.h"

const QdSchema qd_clockwork_schema = {
    .name = "clockwork",
    .label = NC_("game", "Clockwork"),
    .description = NC_("game", "Take a small wind-up robot from the workshop to the rooftops."),
    .blocks = (const QdBlockType[]){{0}},
    .objects = qd_clockwork_fixtures,
    .settings = QD_PROPERTIES(&qd_prop_theme, &qd_prop_music, &qd_clockwork_heroes, &qd_clockwork_wall_jump,
                              &qd_clockwork_dash, &qd_clockwork_sleep, &qd_clockwork_tall_checkpoints,
                              &qd_prop_goals_win, &qd_prop_gold, &qd_prop_silver, &qd_prop_bronze,
                              &qd_clockwork_extra_hearts, &qd_clockwork_no_falls),
    .tables = {&qd_goal_table},
    .obstacle_grain = QD_SIXTEENTHS,
    .declare = qd_level_declare_types,
    .needs_script = qd_level_needs_script,
    .drop_unnamed_scripts = qd_level_drop_unnamed_scripts,
    .vocabulary = &qd_clockwork_vocabulary,
    .script_suffix = ".clock",
};
