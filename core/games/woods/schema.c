#include "games/woods/woods.h"

#include "base/i18n.h"
#include "games/woods/vocabulary.h"
#include "games/woods/waves.h"
#include "level/art-properties.h"
#include "level/goal-table.h"
#include "script/compiler.h"
#include "script/uses.h"

const QdProperty qd_woods_hits = {
    .name = "hits",
    // Translators: a noun: how many hits a block can take.
    .label = NC_("property", "Hits"),
    .description = NC_("property", "How many shots or bites wear it away."),
    .min = 1,
    .max = 250,
    .default_value = 3,
};

const QdProperty qd_woods_petals = {
    .name = "petals", .label = NC_("property", "Petals"), .min = 1, .max = 999, .default_value = 10};

const QdProperty qd_woods_gate_number = {
    .name = "number",
    .label = NC_("property", "Gate number"),
    .description =
        NC_("property", "The waves table names gates by this. Gates that share a number take turns."),
    .min = 1,
    .max = 8,
    .default_value = 1,
};

const QdProperty qd_woods_shot_speed = {
    .name = "shot-speed",
    .label = NC_("property", "Shot speed"),
    .type = QD_TYPE_FIXED,
    .unit = QD_UNIT_CELLS_PER_SECOND,
    .min = QD_FIXED(1),
    .max = QD_FIXED(600),
    .default_value = QD_FIXED(16),
};

const QdProperty qd_woods_shot_bounces = {
    .name = "shot-bounces",
    .label = NC_("property", "Bounces"),
    .description = NC_("property", "A shot ends at the contact after its last bounce."),
    .max = 1000,
    .default_value = 3,
};

const QdProperty qd_woods_acorns = {
    .name = "acorns",
    .label = NC_("property", "Acorns"),
    .description = NC_("property", "What the player has at first, to pay for allies."),
    .max = 100000,
    .default_value = 100,
};

const QdProperty qd_woods_wave_gap = {
    .name = "wave-gap",
    .label = NC_("property", "Rest between waves"),
    .description = NC_("property", "From the last creature of a wave to the start of the next."),
    .unit = QD_UNIT_SECONDS,
    .max = 600,
    .default_value = 18,
};

const QdProperty qd_woods_growth = {
    .name = "growth",
    .label = NC_("property", "Growth"),
    .description = NC_("property", "The health that each wave adds to its creatures."),
    .unit = QD_UNIT_PERCENT,
    .max = 200,
    .default_value = 15,
};

#define OFFER(attribute, text)                                                                               \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_BOOL, .default_value = true                    \
    }
const QdProperty qd_woods_offers[QD_ALLY_KINDS] = {
    OFFER("shooters", NC_("property", "Offer shooters")),
    OFFER("bankers", NC_("property", "Offer bankers")),
    OFFER("slowers", NC_("property", "Offer slowers")),
    OFFER("blockers", NC_("property", "Offer blockers")),
};

const QdProperty qd_woods_ally = {
    .name = "ALLY",
    .type = QD_TYPE_CHOICE,
    .choices =
        (const QdChoice[]){{"shooter", NC_("choice", "Shooter")},
                           // Translators: an ally that shoots off walls, as in a bank shot at billiards.
                           {"banker", NC_("choice", "Banker")},
                           // Translators: a noun: the ally who slows creatures.
                           {"slower", NC_("choice", "Slower")},
                           {"blocker", NC_("choice", "Blocker")},
                           {0}},
};

const QdProperty qd_wave_number = {
    .name = "wave", .label = NC_("property", "Wave"), .min = 1, .max = 999, .default_value = 1};

const QdProperty qd_wave_delay = {
    .name = "delay",
    .label = NC_("property", "Delay"),
    .description = NC_("property", "Seconds from the start of the wave."),
    .type = QD_TYPE_FIXED,
    .max = QD_FIXED(600),
};

const QdProperty qd_wave_gate = {
    .name = "gate",
    .label = NC_("property", "Gate"),
    .type = QD_TYPE_CHOICE,
    .choices =
        (const QdChoice[]){
            {"all", NC_("choice", "All")}, {"1"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}, {"7"}, {"8"}, {0}},
};

const QdProperty qd_wave_enemy = {
    .name = "enemy",
    .label = NC_("property", "Enemy"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"grub", NC_("choice", "Grub")},
                                  {"hopper", NC_("choice", "Hopper")},
                                  {"shellback", NC_("choice", "Shellback")},
                                  {"muncher", NC_("choice", "Muncher")},
                                  {"stalker", NC_("choice", "Stalker")},
                                  // Translators: a giant stag beetle.
                                  {"stag", NC_("choice", "Stag king")},
                                  {0}},
};

const QdProperty qd_wave_count = {
    .name = "count", .label = NC_("property", "Count"), .min = 1, .max = 10000, .default_value = 5};

const QdProperty qd_wave_spacing = {
    .name = "spacing",
    // Translators: the seconds between two creatures of a wave.
    .label = NC_("property", "Gap"),
    .description = NC_("property", "Seconds from one creature to the next."),
    .type = QD_TYPE_FIXED,
    .max = QD_FIXED(60),
    .default_value = QD_FIXED(1.5),
};

static const QdBlockType BLOCKS[] = {
    {"empty", QD_EMPTY, NC_("block", "Grass"), NULL, QD_WOODS_GRASS},
    {"wall", QD_WALL, NC_("block", "Trees"), NC_("block", "Stops walkers, and shots bounce off it."),
     QD_WOODS_WALL},
    {"crumbling", QD_CRUMBLING, NC_("block", "Bramble"),
     NC_("block", "A wall that shots and jaws wear away."), QD_WOODS_BRAMBLE, QD_PROPERTIES(&qd_woods_hits)},
    {"water", '~', NC_("block", "Water"), NC_("block", "Stops walkers, but shots fly over it."),
     QD_WOODS_WATER},
    {"mud", ',', NC_("block", "Mud"), NC_("block", "Halves the speed of walkers, who avoid it."),
     QD_WOODS_MUD},
    {"mirror-rising", '/', NC_("block", "Rising mirror"), NC_("block", "Turns a shot through a right angle."),
     QD_WOODS_MIRROR_RISING, .takes_whole_cells = true, .flipped = '\\'},
    {"mirror-falling", '\\', NC_("block", "Falling mirror"),
     NC_("block", "Turns a shot through a right angle."), QD_WOODS_MIRROR_FALLING, .takes_whole_cells = true,
     .flipped = '/'},
    {"moss", 'm', NC_("block", "Moss"), NC_("block", "A wall that swallows shots."), QD_WOODS_MOSS,
     .takes_whole_cells = true},
    {"mushroom", 'Y', NC_("block", "Mushroom"), NC_("block", "A shot bounces off it as two."),
     QD_WOODS_MUSHROOM, .takes_whole_cells = true},
    {0},
};

static const QdObjectType OBJECTS[] = {
    {"hero", NC_("object", "Hero"), NC_("object", "Where the player starts."), NULL, 1},
    {"rose", NC_("object", "Rose"), NC_("object", "The level is lost with the last rose."),
     QD_PROPERTIES(&qd_woods_petals)},
    {"gate", NC_("object", "Gate"), NC_("object", "Creatures come out of it, and make for the nearest rose."),
     QD_PROPERTIES(&qd_woods_gate_number), .takes_power = true},
    {0},
};

static char *describe_added_waves(size_t count)
{
    return g_strdup_printf(qd_plural("Added %zu row of waves", "Added %zu rows of waves", count), count);
}

static const QdTableType WAVES = {
    .name = "waves",
    .element = "squad",
    .columns = QD_PROPERTIES(&qd_wave_number, &qd_wave_delay, &qd_wave_gate, &qd_wave_enemy, &qd_wave_count,
                             &qd_wave_spacing),
    .optional_columns = QD_PROPERTIES(&qd_wave_delay, &qd_wave_gate, &qd_wave_spacing),
    .group_columns = QD_PROPERTIES(&qd_wave_delay),
    .max_rows = 2000,
    .keys = "F7",
    .add_default_rows = qd_woods_add_default_waves,
    .texts =
        {
            .label = N_("Waves"),
            .title = N_("Waves table"),
            .edit = NC_("edit", "Change the waves"),
            .add_row = N_("Add a Row of Waves"),
            .when_empty = N_("With no rows, the level plays the usual waves. Add a row, paste rows from a "
                             "spreadsheet, or start from those."),
            .use_defaults = N_("Start From the Usual Waves"),
            .too_long = N_("the level has more rows of waves than the limit of %zu"),
            .misplaced = N_("%s has no waves; remove this element"),
            .none_added = N_("No waves were added"),
            .added = describe_added_waves,
        },
};

const QdSchema qd_woods_schema = {
    .name = "woods",
    .label = NC_("game", "Woods"),
    .description = NC_("game", "Defend the rose with seeds that bounce, and with a few friends."),
    .blocks = BLOCKS,
    .objects = OBJECTS,
    .settings = QD_PROPERTIES(
        &qd_woods_shot_speed, &qd_woods_shot_bounces, &qd_woods_acorns, &qd_woods_wave_gap, &qd_woods_growth,
        &qd_woods_offers[QD_SHOOTER], &qd_woods_offers[QD_BANKER], &qd_woods_offers[QD_SLOWER],
        &qd_woods_offers[QD_BLOCKER], &qd_prop_theme, &qd_prop_music, &qd_prop_goals_win),
    .obstacle_grain = 1,
    .tables = {&qd_goal_table, &WAVES},
    .declare = qd_level_declare_types,
    .needs_script = qd_level_needs_script,
    .drop_unnamed_scripts = qd_level_drop_unnamed_scripts,
    .vocabulary = &qd_woods_vocabulary,
    .script_suffix = ".woods",
};
