#include "art/layouts.h"

#include "base/i18n.h"
#include "level/query.h"

// In a diagram each tile is three rows of three characters, with a space after it: `#` where the block goes
// on, and `.` where it ends. The middle one is `+` in a corner tile, a letter in a slope, and blank in a tile
// that is not used.

enum {
    DIAGRAM_WIDTH = 4,
    DIAGRAM_HEIGHT = 3,
};

// clang-format off
static const char BOX[] =
    "... ... ... "
    ".## ### ##. "
    ".## ### ##. "
    ".## ### ##. "
    ".## ### ##. "
    ".## ### ##. "
    ".## ### ##. "
    ".## ### ##. "
    "... ... ... ";

static const char BOX_AND_HOLE[] =
    "... ... ... ### ### "
    ".## ### ##. ### ### "
    ".## ### ##. ##. .## "
    ".## ### ##. ##. .## "
    ".## ### ##. ### ### "
    ".## ### ##. ### ### "
    ".## ### ##.         "
    ".## ### ##.         "
    "... ... ...         ";

static const char BOX_4_BY_4[] =
    "... ... ... ... "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    ".## ### ### ##. "
    "... ... ... ... ";

static const char BOX_6_BY_6[] =
    "... ... ... ... ... ... "
    ".## ### ### ### ### ##. "
    ".## ### ### ### ### ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##                 ##. "
    ".##             ### ##. "
    ".##             ### ##. "
    ".##             ### ##. "
    ".## ### ### ### ### ##. "
    ".## ### ### ### ### ##. "
    "... ... ... ... ... ... ";

static const char EDGES[] =
    "... ... ... ... "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    ".#. .## ### ##. "
    "... ... ... ... "
    "... ... ... ... "
    ".#. .## ### ##. "
    "... ... ... ... ";

static const char EDGES_BOX_FIRST[] =
    "... ... ... ... "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    ".## ### ##. .#. "
    "... ... ... ... "
    "... ... ... ... "
    ".## ### ##. .#. "
    "... ... ... ... ";

static const char CORNERS[] =
    ". . . # # . . . "
    " +   +   +   +  "
    "# . . # # # # # "
    "# . . # # # # # "
    " +   +   +   +  "
    ". # # # # # # . "
    ". # # # # # # . "
    " +   +   +   +  "
    ". . . . . # # . "
    "    . . . # # . "
    "     +   +   +  "
    "    . # # . . . ";

static const char BLOB_7_BY_7[] =
    "... ... ... ... ... ...     "
    ".#. .## ### ### ### ##.     "
    "... ... .## ### ##. .#.     "
    "... ... .## ### ##. .#. ... "
    ".#. .## ### ### ##. .## ##. "
    ".#. .#. .#. .## ##. .#. ... "
    ".#. .#. .#. .## ##. .#. ... "
    ".## ### ### ### ### ### ##. "
    ".## ##. .#. ... .## ### ##. "
    ".## ##. .#. ... .## ### ##. "
    ".## ### ##. .## ### ### ##. "
    ".## ### ##. .## ### ##. .#. "
    ".## ### ##. .## ### ##. .#. "
    ".## ### ### ### ### ### ##. "
    ".#. ... .#. .## ### ##. .#. "
    ".#. ... .#. .## ### ##. .#. "
    ".## ### ### ### ### ##. .#. "
    "... .#. .## ##. .#. ... .#. "
    "    .#. .## ##. .#. ... .#. "
    "    .#. .## ### ### ### ##. "
    "    ... ... ... ... ... ... ";

static const char BLOB_8_BY_6[] =
    "... ... ... ... ... ... ... ... "
    ".## ### ### ##. .## ### ### ##. "
    ".#. ... .## ##. .## ### ##. .#. "
    ".#. ... .## ##. .## ### ##. .#. "
    ".## ### ### ### ### ### ##. .#. "
    ".#. .#. .#. .## ### ### ##. .#. "
    ".#. .#. .#. .## ### ### ##. .#. "
    ".## ### ### ### ### ### ##. .#. "
    ".## ##. .#. .## ##. .#. .#. ... "
    ".## ##. .#. .## ##. .#. .#. ... "
    ".## ### ##. .## ### ### ##. .#. "
    ".#. .#. .#. .## ### ### ##. .#. "
    ".#. .#. .#. .## ### ### ##. .#. "
    ".## ### ### ### ### ### ### ##. "
    "... ... .## ##. .## ### ##. ... "
    "... ... .## ##. .## ### ##. ... "
    ".#. .## ### ##. .## ### ### ##. "
    "... ... ... ... ... ... ... ... ";

static const char BLOB_12_BY_4[] =
    "... ... ... ... ##. ... ... .## ... .#. ... ... "
    ".#. .## ### ##. ### ### ### ### .## ### ### ##. "
    ".#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##. "
    ".#. .#. .#. .#. .#. .## ##. .#. .## .##     ##. "
    ".#. .## ### ##. .## ### ### ##. .## ###     ### "
    ".#. .#. .#. .#. .## ### ### ##. .## ##.     ##. "
    ".#. .#. .#. .#. .## ### ### ##. .## ### ##. ##. "
    ".#. .## ### ##. .## ### ### ##. ### ### ### ##. "
    "... ... ... ... .#. .## ##. .#. .## ### .## ##. "
    "... ... ... ... .#. .## ##. .#. .## ### ### ##. "
    ".#. .## ### ##. ### ### ### ### .## ### ### ##. "
    "... ... ... ... ##. ... ... .## ... ... .#. ... ";

static const char QUARTERS[] =
    "    .#. "
    "    ### "
    "    .#. "
    "... ... "
    ".## ##. "
    ".## ##. "
    ".## ##. "
    ".## ##. "
    "... ... ";

static const char ROW[] =
    "... ... ... "
    ".## ### ##. "
    "... ... ... ";

static const char ONE_TILE[] =
    "### "
    "### "
    "### ";

static const char SLOPES[] =
    "... ... ...         "
    ".## ### ##.  U   D  "
    ".## ### ##.         "
    ".## ### ##. ### ### "
    ".## ### ##. ### ### "
    ".## ### ##. ### ### "
    ".## ### ##.         "
    ".## ### ##.         "
    "... ... ...         ";

static const char HALF_SLOPES[] =
    "... ... ...                         "
    ".## ### ##.  U   D   a   b   d   e  "
    ".## ### ##.                         "
    ".## ### ##. ### ### ### ### ### ### "
    ".## ### ##. ### ### ### ### ### ### "
    ".## ### ##. ### ### ### ### ### ### "
    ".## ### ##.                         "
    ".## ### ##.                         "
    "... ... ...                         ";

// clang-format on

const QdLayout qd_layouts[QD_LAYOUTS] = {
    {N_("3 × 3"), N_("Four corners, four edges and a middle."), QD_MATCH_SIDES, {3, 3}, BOX},
    {N_("3 × 3 and inner corners"),
     N_("A 3 × 3, with four tiles round a hole on its right."),
     QD_MATCH_BLOB,
     {5, 3},
     BOX_AND_HOLE},
    {N_("4 × 4 box"),
     N_("A 3 × 3 with two variations of each edge, and four of the middle."),
     QD_MATCH_SIDES,
     {4, 4},
     BOX_4_BY_4},
    {N_("6 × 6 box"),
     N_("A 3 × 3 with four variations of each edge. One tile inside is the middle."),
     QD_MATCH_SIDES,
     {6, 6},
     BOX_6_BY_6},
    {N_("16 edges"),
     N_("A tile for each way to join at the sides, with the thin column first."),
     QD_MATCH_SIDES,
     {4, 4},
     EDGES},
    {N_("16 edges, box first"),
     N_("A tile for each way to join at the sides, with the thin column last."),
     QD_MATCH_SIDES,
     {4, 4},
     EDGES_BOX_FIRST},
    {N_("16 corners"),
     N_("Tiles that lie where four cells meet, also known as a dual grid."),
     QD_MATCH_CORNERS,
     {4, 4},
     CORNERS},
    {N_("Blob, 7 × 7"),
     N_("47 tiles, one for every shape, packed in a square."),
     QD_MATCH_BLOB,
     {7, 7},
     BLOB_7_BY_7},
    {N_("Blob, 8 × 6"),
     N_("47 tiles, one for every shape, with a second middle."),
     QD_MATCH_BLOB,
     {8, 6},
     BLOB_8_BY_6},
    {N_("Blob, 12 × 4"),
     N_("47 tiles, one for every shape, as in Godot’s template."),
     QD_MATCH_BLOB,
     {12, 4},
     BLOB_12_BY_4},
    {N_("Quarters, 2 × 3"),
     N_("Tiles that are put together from quarters, as in RPG Maker."),
     QD_MATCH_BLOB,
     {2, 3},
     QUARTERS},
    {N_("Thin platform, 3 × 1"), N_("A left end, a middle and a right end."), QD_MATCH_ROW, {3, 1}, ROW},
    {N_("One tile"),
     N_("The same tile in every cell, as for a slope or a ladder."),
     QD_MATCH_NOTHING,
     {1, 1},
     ONE_TILE},
    {N_("Platform with slopes"),
     N_("A 3 × 3, and a slope each way over the tile that lies under it."),
     QD_MATCH_SIDES,
     {5, 3},
     SLOPES},
    {N_("Platform with half slopes"),
     N_("A 3 × 3, the two slopes and the four half slopes, each over the tile that lies under it."),
     QD_MATCH_SIDES,
     {9, 3},
     HALF_SLOPES},
};

const QdSlope qd_slopes[QD_SLOPES] = {
    {'U', "slope-up", 0, 2},     {'D', "slope-down", 2, 0},     {'a', "half-up-low", 0, 1},
    {'b', "half-up-high", 1, 2}, {'d', "half-down-high", 2, 1}, {'e', "half-down-low", 1, 0},
};

// `step` is from the middle of the tile.
static char mark_at(const QdLayout *layout, QdPoint place, QdPoint step)
{
    const int32_t row = place.y * DIAGRAM_HEIGHT + 1 + step.y;
    return layout->diagram[(row * layout->size.x + place.x) * DIAGRAM_WIDTH + 1 + step.x];
}

static const QdSlope *slope_at(const QdLayout *layout, QdPoint place)
{
    const char letter = mark_at(layout, place, (QdPoint){0, 0});
    for (size_t i = 0; i < QD_SLOPES; i++) {
        if (qd_slopes[i].letter == letter)
            return &qd_slopes[i];
    }
    return NULL;
}

QdLayoutPlace qd_layout_place(const QdLayout *layout, QdPoint place)
{
    QdLayoutPlace found = {
        .is_used = mark_at(layout, place, (QdPoint){0, 0}) != ' ',
        .slope = slope_at(layout, place),
        .above = place.y > 0 ? slope_at(layout, qd_point_step(place, QD_NORTH)) : NULL,
    };
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        found.joins |= (mark_at(layout, place, QD_NEIGHBOUR_STEPS[i]) == '#') << i;
    return found;
}

bool qd_layout_suits(const QdLayout *layout, const QdLevel *level)
{
    const QdRect places = {0, 0, layout->size.x, layout->size.y};
    QD_FOR_CELLS(place, places) {
        const QdSlope *slope = slope_at(layout, place);
        if (slope != NULL && qd_level_find_block(level, slope->block, NULL) == NULL)
            return false;
    }
    return true;
}

uint8_t qd_join_towards(QdPoint step)
{
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        if (qd_point_equal(QD_NEIGHBOUR_STEPS[i], step))
            return (uint8_t)(1 << i);
    }
    return 0;
}

uint8_t qd_joins_that_matter(QdMatching matching, uint8_t joins)
{
    if (matching == QD_MATCH_NOTHING)
        return 0;
    if (matching == QD_MATCH_ROW)
        return 1 << QD_EAST | 1 << QD_WEST;
    uint8_t mask = QD_SIDE_JOINS;
    for (int side = 0; matching == QD_MATCH_BLOB && side < QD_DIRECTIONS; side++) {
        if ((joins >> side & 1) != 0 && (joins >> (side + 1) % QD_DIRECTIONS & 1) != 0)
            mask |= 1 << (QD_DIRECTIONS + side);
    }
    return mask;
}
