#include "edit/ramp.h"

#include "level/query.h"
#include "script/types.h"

enum {
    GENTLE = 2 ///< The cells across in which a gentle ramp rises by one.
};

// `heights` are at its left and its right. 0 when there is none.
static gunichar find_slope(const QdLevel *level, QdPoint heights)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdPortrait *portrait = block->type->signature != NULL ? qd_block_portrait(block->type) : NULL;
        if (portrait != NULL && portrait->is_slope && qd_point_equal(portrait->slope, heights))
            return block->symbol;
    }
    return 0;
}

// The blocks of one row, from the low end. False when one is missing.
static bool find_row(const QdLevel *level, int32_t run, bool rises_east, gunichar symbols[GENTLE])
{
    for (int32_t i = 0; i < run; i++) {
        const int32_t low = QD_SCRIPT_CELL * i / run;
        const int32_t high = QD_SCRIPT_CELL * (i + 1) / run;
        symbols[i] = find_slope(level, rises_east ? (QdPoint){low, high} : (QdPoint){high, low});
        if (symbols[i] == 0)
            return false;
    }
    return true;
}

bool qd_level_has_ramps(const QdLevel *level)
{
    gunichar symbols[GENTLE];
    return find_row(level, 1, true, symbols) && find_row(level, 1, false, symbols);
}

static void draw_column(QdLevel *level, QdPoint top, gunichar slope, int32_t foot, bool grounds)
{
    const QdRect bounds = qd_level_bounds(level);
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    if (top.x < 0 || top.x >= bounds.width)
        return;
    for (QdPoint cell = {top.x, MAX(top.y, 0)}; cell.y < bounds.height; cell.y++) {
        if (cell.y > foot && (!grounds || qd_grid_get(*terrain, cell) != QD_EMPTY))
            return;
        qd_grid_set(terrain, cell, cell.y == top.y ? slope : QD_WALL);
    }
}

void qd_level_draw_ramp(QdLevel *level, QdPoint from, QdPoint to, bool grounds)
{
    const int32_t columns = ABS(to.x - from.x) + 1;
    const int32_t rows = MIN(ABS(to.y - from.y) + 1, columns);
    const bool climbs = to.y <= from.y;
    const QdPoint foot = climbs ? from : (QdPoint){to.x, from.y + rows - 1};
    const bool rises_east = (climbs ? to.x : from.x) >= foot.x;
    gunichar steep[GENTLE];
    gunichar gentle[GENTLE];
    if (!find_row(level, 1, rises_east, steep))
        return;
    const int32_t gentle_rows = find_row(level, GENTLE, rises_east, gentle) ? MIN(columns - rows, rows) : 0;
    for (int32_t i = 0; i < columns; i++) {
        const bool is_gentle = i < GENTLE * gentle_rows;
        const int32_t row = is_gentle ? i / GENTLE : i - gentle_rows;
        const gunichar above_gentle = row < rows ? steep[0] : QD_WALL;
        draw_column(level, (QdPoint){foot.x + (rises_east ? i : -i), foot.y - MIN(row, rows - 1)},
                    is_gentle ? gentle[i % GENTLE] : above_gentle, foot.y, grounds);
    }
}
