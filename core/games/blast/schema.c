#include "base/i18n.h"
#include "games/blast/blast.h"
#include "games/blast/vocabulary.h"
#include "level/art-properties.h"
#include "level/goal-table.h"
#include "level/query.h"
#include "script/compiler.h"
#include "script/uses.h"

bool qd_blast_is_party(const QdLevel *level)
{
    return qd_level_setting(level, &qd_blast_rules) == QD_BLAST_PARTY;
}

static int64_t default_lives(const QdLevel *level)
{
    return qd_blast_is_party(level) ? 1 : qd_blast_lives.default_value;
}

static int64_t default_crumble_time(const QdLevel *level)
{
    return qd_blast_is_party(level) ? qd_level_setting(level, &qd_blast_crumbling_time)
                                    : qd_blast_crumble_time.default_value;
}

#define SECONDS(attribute, text, low, high, normal)                                                          \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_FIXED, .unit = QD_UNIT_SECONDS,                \
        .min = QD_FIXED(low), .max = QD_FIXED(high), .default_value = QD_FIXED(normal),                      \
        .applies = qd_blast_is_party                                                                         \
    }
const QdProperty qd_blast_game_time = SECONDS("game-time", NC_("property", "Time limit"), 5, 3600, 150);
const QdProperty qd_blast_sudden_death =
    SECONDS("sudden-death", NC_("property", "Walls close in after (0 for never)"), 0, 3600, 90);
const QdProperty qd_blast_fuse = SECONDS("fuse", NC_("property", "Fuse"), 0.5, 20, 2.5);
const QdProperty qd_blast_fire_time = SECONDS("fire-time", NC_("property", "Fire lasts"), 0.1, 5, 0.5);
const QdProperty qd_blast_crumbling_time =
    SECONDS("crumble-time", NC_("property", "Crates crumble in"), 0.1, 30, 0.5);
const QdProperty qd_blast_fading_time =
    SECONDS("fade-time", NC_("property", "Burnt bonuses fade in"), 0.1, 30, 0.5);
const QdProperty qd_blast_dying_time =
    SECONDS("dying-time", NC_("property", "Losing a life takes"), 0.1, 5, 0.6);
const QdProperty qd_blast_invulnerable_time =
    SECONDS("invulnerable-time", NC_("property", "Invulnerable for"), 0.1, 30, 2);

#define ODDS(attribute, text, normal)                                                                        \
    {                                                                                                        \
        .name = (attribute), .label = (text), .unit = QD_UNIT_PERCENT, .max = 100,                           \
        .default_value = (normal), .applies = qd_blast_is_party                                              \
    }
const QdProperty qd_blast_odds[QD_BLAST_BONUSES] = {
    ODDS("bomb-odds", NC_("property", "Odds of a bomb bonus"), 14),
    ODDS("range-odds", NC_("property", "Odds of a range bonus"), 14),
    ODDS("speed-odds", NC_("property", "Odds of a speed bonus"), 8),
    ODDS("kick-odds", NC_("property", "Odds of a kick bonus"), 5),
    ODDS("shield-odds", NC_("property", "Odds of a shield"), 2),
};

const QdProperty qd_blast_speed = {.name = "speed",
                                   .label = NC_("property", "Walking speed"),
                                   .type = QD_TYPE_FIXED,
                                   .unit = QD_UNIT_CELLS_PER_SECOND,
                                   .min = QD_FIXED(1),
                                   .max = QD_FIXED(10),
                                   .default_value = QD_FIXED(3.75),
                                   .applies = qd_blast_is_party};
const QdProperty qd_blast_rounds = {.name = "rounds",
                                    .label = NC_("property", "Rounds"),
                                    .min = 1,
                                    .max = 15,
                                    .default_value = 1,
                                    .applies = qd_blast_is_party};
const QdProperty qd_blast_team = {
    .name = "team", .label = NC_("property", "Team (0 for none)"), .max = 4, .applies = qd_blast_is_party};

#define DIRECTION(normal)                                                                                    \
    {                                                                                                        \
        .name = "direction", .label = NC_("property", "Direction"), .type = QD_TYPE_DIRECTION,               \
        .default_value = (normal)                                                                            \
    }
const QdProperty qd_blast_direction = DIRECTION(QD_EAST);
static const QdProperty NORTHWARD = DIRECTION(QD_NORTH);
static const QdProperty SOUTHWARD = DIRECTION(QD_SOUTH);
static const QdProperty WESTWARD = DIRECTION(QD_WEST);

#define CHANNEL(normal)                                                                                      \
    {                                                                                                        \
        .name = "pair", .label = NC_("property", "Pair"), .min = 1, .max = QD_BLAST_CHANNELS,                \
        .default_value = (normal)                                                                            \
    }
const QdProperty qd_blast_channel = CHANNEL(1);
static const QdProperty SECOND_CHANNEL = CHANNEL(2);

const QdProperty qd_blast_rules = {
    .name = "rules",
    .label = NC_("property", "Rules"),
    .type = QD_TYPE_CHOICE,
    .default_value = QD_BLAST_PARTY,
    .choices =
        (const QdChoice[]){{"classic", NC_("choice", "Classic")}, {"party", NC_("choice", "Party")}, {0}},
};

const QdProperty qd_blast_seat = {.name = "seat",
                                  .label = NC_("property", "Seat"),
                                  .type = QD_TYPE_SEAT,
                                  .min = 1,
                                  .max = QD_MAX_SEATS,
                                  .default_value = 1};
const QdProperty qd_blast_lives = {.name = "lives",
                                   .label = NC_("property", "Lives"),
                                   .max = 99,
                                   .default_value = 3,
                                   .default_for = default_lives};
const QdProperty qd_blast_bombs = {
    .name = "bombs",
    .label = NC_("property", "Bombs"),
    .description = NC_("property", "How many bombs the player may have on the board at once."),
    .min = 1,
    .max = QD_BLAST_MAX_BOMBS,
    .default_value = 2,
};
const QdProperty qd_blast_range = {
    .name = "range",
    .label = NC_("property", "Range"),
    .description = NC_("property", "How far the fire reaches, counting the bomb’s own cell."),
    .unit = QD_UNIT_CELLS,
    .min = 1,
    .max = QD_BLAST_MAX_RANGE,
    .default_value = 3,
};

static const QdChoice CONTENTS[] = {
    [QD_BLAST_LEAVES_RANDOM] = {"random", NC_("choice", "Random bonus")},
    [QD_BLAST_LEAVES_NOTHING] = {"nothing", NC_("choice", "Nothing")},
    [QD_BLAST_LEAVES_BOMB] = {"bomb", NC_("choice", "Bomb bonus")},
    [QD_BLAST_LEAVES_RANGE] = {"range", NC_("choice", "Range bonus")},
    [QD_BLAST_LEAVES_SPEED] = {"speed", NC_("choice", "Speed bonus")},
    [QD_BLAST_LEAVES_KICK] = {"kick", NC_("choice", "Kick bonus")},
    [QD_BLAST_LEAVES_SHIELD] = {"shield", NC_("choice", "Shield")},
    {0},
};

#define LEAVES(initial)                                                                                      \
    {                                                                                                        \
        /* Translators: a verb: what a broken crate leaves behind. */                                        \
        .name = "leaves", .label = NC_("property", "Leaves"), .type = QD_TYPE_CHOICE, .choices = CONTENTS,   \
        .default_value = (initial)                                                                           \
    }
const QdProperty qd_blast_leaves = LEAVES(QD_BLAST_LEAVES_RANDOM);
static const QdProperty LEAVES_NOTHING = LEAVES(QD_BLAST_LEAVES_NOTHING);
static const QdProperty LEAVES_BOMB = LEAVES(QD_BLAST_LEAVES_BOMB);
static const QdProperty LEAVES_RANGE = LEAVES(QD_BLAST_LEAVES_RANGE);

const QdProperty qd_blast_crumble_time = {
    .name = "crumble-time",
    .label = NC_("property", "Crumbles in"),
    .type = QD_TYPE_FIXED,
    .unit = QD_UNIT_SECONDS,
    .min = QD_FIXED(0.1),
    .max = QD_FIXED(30),
    .default_value = QD_FIXED(1.5),
    .default_for = default_crumble_time,
};

static const QdBlockType BLOCKS[] = {
    {"empty", QD_EMPTY, NC_("block", "Floor"), NC_("block", "Open ground, for players and fire."),
     QD_BLAST_FLOOR, NULL},
    {"wall", QD_WALL, NC_("block", "Wall"), NC_("block", "Stops players and fire, and never breaks."),
     QD_BLAST_WALL, NULL},
    {"crumbling", QD_CRUMBLING, NC_("block", "Crate"),
     NC_("block", "Crumbles in fire, and may leave a bonus."), QD_BLAST_CRATE,
     QD_PROPERTIES(&qd_blast_leaves, &qd_blast_crumble_time)},
    {"bomb-crate", 'B', NC_("block", "Bomb crate"),
     NC_("block", "Looks like any crate in play, and leaves a bomb bonus."), QD_BLAST_CRATE,
     QD_PROPERTIES(&LEAVES_BOMB, &qd_blast_crumble_time), .disguise = "crumbling"},
    {"range-crate", 'R', NC_("block", "Range crate"),
     NC_("block", "Looks like any crate in play, and leaves a range bonus."), QD_BLAST_CRATE,
     QD_PROPERTIES(&LEAVES_RANGE, &qd_blast_crumble_time), .disguise = "crumbling"},
    {"empty-crate", 'X', NC_("block", "Empty crate"),
     NC_("block", "Looks like any crate in play, and leaves nothing."), QD_BLAST_CRATE,
     QD_PROPERTIES(&LEAVES_NOTHING, &qd_blast_crumble_time), .disguise = "crumbling"},
    {"bomb-bonus", 'b', NC_("block", "Bomb bonus"),
     NC_("block", "Gives one more bomb at a time. Fire destroys it."), QD_BLAST_BOMB_BONUS, NULL},
    {"range-bonus", 'r', NC_("block", "Range bonus"),
     NC_("block", "Makes fire reach one cell farther. Fire destroys it."), QD_BLAST_RANGE_BONUS, NULL},
    {"speed-bonus", 's', NC_("block", "Speed bonus"), NC_("block", "Makes a player faster."),
     QD_BLAST_SPEED_BONUS, NULL, qd_blast_is_party},
    {"kick-bonus", 'k', NC_("block", "Kick bonus"),
     NC_("block", "Lets a player kick a bomb by walking into it."), QD_BLAST_KICK_BONUS, NULL,
     qd_blast_is_party},
    {"shield-bonus", 'h', NC_("block", "Shield"), NC_("block", "Takes one hit in place of a life."),
     QD_BLAST_SHIELD_BONUS, NULL, qd_blast_is_party},
    {"ice", 'i', NC_("block", "Ice"), NC_("block", "Players slide on until they meet something."),
     QD_BLAST_ICE, NULL, qd_blast_is_party},
    {"conveyor-east", 'E', NC_("block", "Belt right"),
     NC_("block", "Carries bombs, and players who stand still."), QD_BLAST_CONVEYOR,
     QD_PROPERTIES(&qd_blast_direction), qd_blast_is_party, .takes_power = true},
    {"conveyor-south", 'S', NC_("block", "Belt down"),
     NC_("block", "Carries bombs, and players who stand still."), QD_BLAST_CONVEYOR,
     QD_PROPERTIES(&SOUTHWARD), qd_blast_is_party, .takes_power = true},
    {"conveyor-west", 'W', NC_("block", "Belt left"),
     NC_("block", "Carries bombs, and players who stand still."), QD_BLAST_CONVEYOR, QD_PROPERTIES(&WESTWARD),
     qd_blast_is_party, .takes_power = true},
    {"conveyor-north", 'N', NC_("block", "Belt up"),
     NC_("block", "Carries bombs, and players who stand still."), QD_BLAST_CONVEYOR,
     QD_PROPERTIES(&NORTHWARD), qd_blast_is_party, .takes_power = true},
    {"teleporter", 'T', NC_("block", "Portal 1"),
     NC_("block", "Sends a player to the other teleporter of its pair."), QD_BLAST_TELEPORTER,
     QD_PROPERTIES(&qd_blast_channel), qd_blast_is_party, .takes_power = true},
    {"teleporter-2", 'U', NC_("block", "Portal 2"),
     NC_("block", "Sends a player to the other teleporter of its pair."), QD_BLAST_TELEPORTER,
     QD_PROPERTIES(&SECOND_CHANNEL), qd_blast_is_party, .takes_power = true},
    {"crumbling-floor", 'f', NC_("block", "Weak floor"),
     NC_("block", "Falls away into a pit once someone has walked over it."), QD_BLAST_WEAK_FLOOR,
     QD_PROPERTIES(&qd_blast_crumble_time), qd_blast_is_party},
    {"pit", 'o', NC_("block", "Pit"), NC_("block", "Stops players and bombs, but not fire."), QD_BLAST_PIT,
     NULL, qd_blast_is_party},
    {0},
};

static const QdObjectType OBJECTS[] = {
    {"player", NC_("object", "Player"), NC_("object", "Where a person or a bot starts."),
     QD_PROPERTIES(&qd_blast_seat, &qd_blast_lives, &qd_blast_bombs, &qd_blast_range, &qd_blast_team), 0},
    {0},
};

const QdSchema qd_blast_schema = {
    .name = "blast",
    .label = NC_("game", "Blast"),
    .description = NC_("game", "Bomb your way through the crates, and be the last one standing."),
    .blocks = BLOCKS,
    .objects = OBJECTS,
    .settings = QD_PROPERTIES(
        &qd_blast_rules, &qd_prop_theme, &qd_blast_rounds, &qd_blast_game_time, &qd_blast_sudden_death,
        &qd_blast_speed, &qd_blast_fuse, &qd_blast_fire_time, &qd_blast_crumbling_time, &qd_blast_fading_time,
        &qd_blast_dying_time, &qd_blast_invulnerable_time, &qd_blast_odds[0], &qd_blast_odds[1],
        &qd_blast_odds[2], &qd_blast_odds[3], &qd_blast_odds[4], &qd_prop_music, &qd_prop_goals_win),
    .obstacle_grain = QD_SIXTEENTHS,
    .tables = {&qd_goal_table},
    .declare = qd_level_declare_types,
    .needs_script = qd_level_needs_script,
    .drop_unnamed_scripts = qd_level_drop_unnamed_scripts,
    .vocabulary = &qd_blast_vocabulary,
    .script_suffix = ".blast",
};
