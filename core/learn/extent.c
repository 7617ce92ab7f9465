#include "learn/extent.h"

#include "level/query.h"

#include <string.h>

enum {
    /// Tiles this near to a bare cell, on all its sides, put it inside a patch.
    PATCH_REACH = 3
};

static bool has_tile(const QdExample *example, QdPoint cell)
{
    return qd_rect_contains(example->bounds, cell) && qd_grid_get(example->tiles, cell) != QD_NO_TILE;
}

static bool lies_among_tiles(const QdExample *example, QdPoint cell)
{
    const QdRect near = qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(cell), PATCH_REACH), example->bounds);
    QdRect patch = {0};
    QD_FOR_CELLS(other, near) {
        if (has_tile(example, other))
            patch = qd_rect_union(patch, qd_rect_of_cell(other));
    }
    return qd_rect_contains(patch, cell);
}

// Whether a tile has no other beside it, where its block goes on.
static bool is_stray(const QdExample *example, QdPoint cell)
{
    bool goes_on = false;
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        const QdPoint beside = qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]);
        if (has_tile(example, beside))
            return false;
        goes_on = goes_on || qd_example_symbol(example, beside) == qd_example_symbol(example, cell);
    }
    return goes_on;
}

// The blocks that have a tile on at least half of their cells in the example. Unless it was selected, a bare
// cell counts only inside a patch, and a stray tile says nothing: it may be a crack, or one more shape.
static GArray *list_covered(const QdExample *example, bool is_selected)
{
    g_autoptr(GHashTable) balances = g_hash_table_new(NULL, NULL);
    QD_FOR_CELLS(cell, example->cells.bounds) {
        if (!qd_mask_has(&example->cells, cell))
            continue;
        const bool is_tiled = has_tile(example, cell);
        void *symbol = GUINT_TO_POINTER(qd_example_symbol(example, cell));
        if (is_selected || (is_tiled ? !is_stray(example, cell) : lies_among_tiles(example, cell)))
            g_hash_table_insert(balances, symbol,
                                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(balances, symbol)) +
                                                (is_tiled ? 1 : -1)));
    }
    GArray *covered = g_array_new(FALSE, FALSE, sizeof(gunichar));
    QD_FOR_ITEMS(QdBlock, block, example->level, QD_BLOCKS) {
        void *balance = NULL;
        if (block->symbol != QD_EMPTY &&
            g_hash_table_lookup_extended(balances, GUINT_TO_POINTER(block->symbol), NULL, &balance) &&
            GPOINTER_TO_INT(balance) >= 0)
            g_array_append_val(covered, block->symbol);
    }
    return covered;
}

static uint32_t open_tile(const QdExample *example, QdPoint cell)
{
    return qd_example_symbol(example, cell) == QD_EMPTY ? qd_grid_get(example->tiles, cell) : QD_NO_TILE;
}

// Ground is laid side by side both ways, and repeats its tiles. Pebbles do not do the one, nor a tree the
// other.
static bool has_ground(const QdExample *example, QdRect tiles)
{
    size_t n_open = 0;
    size_t n_ground = 0;
    QD_FOR_FILLED(cell, example->tiles, tiles, QD_NO_TILE) {
        const uint32_t tile = open_tile(example, cell);
        bool across = false;
        bool down = false;
        bool repeats = false;
        for (int i = 0; tile != QD_NO_TILE && i < QD_NEIGHBOURS; i++) {
            const QdPoint step = QD_NEIGHBOUR_STEPS[i];
            const uint32_t other = open_tile(example, qd_point_add(cell, step));
            across = across || (step.y == 0 && other != QD_NO_TILE);
            down = down || (step.x == 0 && other != QD_NO_TILE);
            repeats = repeats || other == tile;
        }
        n_open += tile != QD_NO_TILE;
        n_ground += across && down && repeats;
    }
    return n_ground > 0 && 3 * n_ground >= n_open;
}

// The tiles and the cells round them, which tell how rare a trimming is. A patch of ground just ends, and a
// stray tile on a block in `covered` is there for its shape alone.
static QdMask cells_round_tiles(const QdExample *example, QdRect tiles, const GArray *covered)
{
    const QdRect area = qd_rect_intersect(qd_rect_grow(tiles, 1), example->bounds);
    const bool is_ground = has_ground(example, tiles);
    QdMask cells = qd_mask_of_rect(area);
    memset(cells.cells, 0, qd_rect_area(area));
    QD_FOR_FILLED(tile, example->tiles, tiles, QD_NO_TILE) {
        const bool is_alone =
            qd_symbols_have(covered, qd_example_symbol(example, tile)) && is_stray(example, tile);
        const QdRect near = qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(tile), !is_alone), area);
        QD_FOR_CELLS(cell, near)
            cells.cells[qd_rect_index(area, cell)] =
                has_tile(example, cell) || !is_ground || qd_example_symbol(example, cell) != QD_EMPTY;
    }
    return cells;
}

GArray *qd_example_survey(QdExample *example, QdRect tiles, const QdMask *selection)
{
    const bool is_selected = !qd_mask_is_empty(selection);
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(gunichar));
    example->cells = is_selected ? qd_mask_copy(selection) : cells_round_tiles(example, tiles, none);
    qd_mask_trim(&example->cells, example->bounds);
    GArray *covered = list_covered(example, is_selected);
    if (!is_selected) {
        qd_mask_clear(&example->cells);
        example->cells = cells_round_tiles(example, tiles, covered);
    }
    return covered;
}
