#include "base/i18n.h"
#include "games/blast/blast.h"

const QdProperty qd_blast_rules = {
    .name = "rules",
    .label = NC_("property", "Rules"),
    .type = QD_TYPE_CHOICE,
    .fallback = QD_BLAST_PARTY,
    .choices =
        (const QdChoice[]){{"classic", NC_("choice", "Classic")}, {"party", NC_("choice", "Party")}, {0}},
};

const QdProperty qd_blast_seat = {.name = "seat",
                                  .label = NC_("property", "Seat"),
                                  .type = QD_TYPE_SEAT,
                                  .min = 1,
                                  .max = QD_MOST_SEATS,
                                  .fallback = 1};
const QdProperty qd_blast_lives = {
    .name = "lives", .label = NC_("property", "Lives"), .max = 99, .fallback = 3};
const QdProperty qd_blast_bombs = {
    .name = "bombs",
    .label = NC_("property", "Bombs"),
    .description = NC_("property", "How many bombs the player may have on the board at once."),
    .min = 1,
    .max = QD_BLAST_MOST_BOMBS,
    .fallback = 2,
};
const QdProperty qd_blast_range = {
    .name = "range",
    .label = NC_("property", "Range"),
    .description = NC_("property", "How far the fire reaches, counting the bomb’s own cell."),
    .unit = QD_UNIT_CELLS,
    .min = 1,
    .max = QD_BLAST_MOST_RANGE,
    .fallback = 3,
};

static const QdChoice CONTENTS[] = {
    [QD_BLAST_LEAVES_RANDOM] = {"random", NC_("choice", "Random bonus")},
    [QD_BLAST_LEAVES_NOTHING] = {"nothing", NC_("choice", "Nothing")},
    [QD_BLAST_LEAVES_BOMB] = {"bomb", NC_("choice", "Bomb bonus")},
    [QD_BLAST_LEAVES_RANGE] = {"range", NC_("choice", "Range bonus")},
    {0},
};

#define LEAVES(usual)                                                                                        \
    {                                                                                                        \
        .name = "leaves", .label = NC_("property", "Leaves"), .type = QD_TYPE_CHOICE, .choices = CONTENTS,   \
        .fallback = (usual)                                                                                  \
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
    .fallback = QD_FIXED(1.5),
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
     QD_PROPERTIES(&LEAVES_BOMB, &qd_blast_crumble_time)},
    {"range-crate", 'R', NC_("block", "Range crate"),
     NC_("block", "Looks like any crate in play, and leaves a range bonus."), QD_BLAST_CRATE,
     QD_PROPERTIES(&LEAVES_RANGE, &qd_blast_crumble_time)},
    {"empty-crate", 'X', NC_("block", "Empty crate"),
     NC_("block", "Looks like any crate in play, and leaves nothing."), QD_BLAST_CRATE,
     QD_PROPERTIES(&LEAVES_NOTHING, &qd_blast_crumble_time)},
    {"bomb-bonus", 'b', NC_("block", "Bomb bonus"),
     NC_("block", "Gives one more bomb at a time. Fire destroys it."), QD_BLAST_BOMB_BONUS, NULL},
    {"range-bonus", 'r', NC_("block", "Range bonus"),
     NC_("block", "Makes fire reach one cell farther. Fire destroys it."), QD_BLAST_RANGE_BONUS, NULL},
    {0},
};

static const QdObjectType OBJECTS[] = {
    {"player", NC_("object", "Player"), NC_("object", "Where a person or a bot starts."),
     QD_PROPERTIES(&qd_blast_seat, &qd_blast_lives, &qd_blast_bombs, &qd_blast_range), 0},
    {0},
};

const QdSchema qd_blast_schema = {
    .name = "blast",
    .label = NC_("game", "Blast"),
    .description = NC_("game", "Bomb your way through the crates, and be the last one standing."),
    .blocks = BLOCKS,
    .objects = OBJECTS,
    .settings = QD_PROPERTIES(&qd_blast_rules),
    .obstacle_grain = QD_SIXTEENTHS,
};
