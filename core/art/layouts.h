#pragma once

#include "level/level.h"

/// The usual ways in which artists arrange a terrain's tiles on a sheet. See art/layout-rules.h for the rules
/// that each one makes.

typedef enum {
    QD_MATCH_SIDES,   ///< A tile depends on the four cells beside its own.
    QD_MATCH_BLOB,    ///< Also on each diagonal one that lies between two joined sides.
    QD_MATCH_CORNERS, ///< A tile lies where four cells meet, and shows a quarter of each.
    QD_MATCH_ROW,     ///< A tile depends on the cells to its left and right.
    QD_MATCH_NOTHING, ///< Every cell has the same tile.
} QdMatching;

typedef struct {
    const char *label, *description; ///< Marked for translation.
    QdMatching matching;
    QdPoint size; ///< In tiles.
    const char *diagram;
} QdLayout;

typedef struct {
    char letter;         ///< In a diagram.
    const char *block;   ///< The name of the block.
    int32_t left, right; ///< Its height at each side, in halves of a cell.
} QdSlope;

/// What a layout expects of one tile.
typedef struct {
    bool is_used;
    /// A bit for each of QD_NEIGHBOUR_STEPS, where the block goes on. A corner tile has only diagonals.
    uint8_t joins;
    const QdSlope *slope; ///< The slope that it shows, or NULL.
    const QdSlope *above; ///< The slope that it lies under, or NULL.
} QdLayoutPlace;

enum {
    QD_LAYOUTS = 15,
    QD_SLOPES = 6,
    QD_SIDE_JOINS = 0x0f,
};

extern const QdLayout qd_layouts[QD_LAYOUTS];
extern const QdSlope qd_slopes[QD_SLOPES];

QdLayoutPlace qd_layout_place(const QdLayout *layout, QdPoint place);

/// Whether the level has the blocks of all its slopes.
bool qd_layout_suits(const QdLayout *layout, const QdLevel *level);

/// The bit of a step to a neighbour.
uint8_t qd_join_towards(QdPoint step);

/// Those of a cell's neighbours that decide its tile, given the ones that are of its block.
uint8_t qd_joins_that_matter(QdMatching matching, uint8_t joins);

/// A layout, put over a sheet.
typedef struct {
    const QdLayout *layout;
    QdPoint corner; ///< The column and the row of its top left tile.
    bool has_gaps;  ///< The sheet leaves a tile free between each two.
} QdPlacement;

/// The column and the row on the sheet of one of the layout's places.
static inline QdPoint qd_placement_cell(const QdPlacement *placement, QdPoint place)
{
    const int32_t step = placement->has_gaps ? 2 : 1;
    return (QdPoint){placement->corner.x + place.x * step, placement->corner.y + place.y * step};
}

/// All that it spans.
static inline QdRect qd_placement_frame(const QdPlacement *placement)
{
    return qd_rect_between(
        placement->corner,
        qd_placement_cell(placement, qd_point_sub(placement->layout->size, (QdPoint){1, 1})));
}
