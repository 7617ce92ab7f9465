#include "edit/patches.h"

#include "script/runtime.h"

enum {
    CHUNK_SIDE = 32
};

void qd_ground_clear(QdGround *ground)
{
    g_clear_pointer(&ground->chunks, g_hash_table_unref);
}

gunichar qd_ground_symbol(QdGround *ground, QdPoint cell)
{
    const QdRect bounds = qd_level_bounds(ground->level);
    if (!qd_rect_contains(bounds, cell))
        return 0;
    if (ground->chunks == NULL)
        ground->chunks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    const QdPoint corner = {cell.x - cell.x % CHUNK_SIDE, cell.y - cell.y % CHUNK_SIDE};
    const QdRect area = qd_rect_intersect((QdRect){corner.x, corner.y, CHUNK_SIDE, CHUNK_SIDE}, bounds);
    uint32_t *symbols = g_hash_table_lookup(ground->chunks, qd_cell_key(corner));
    if (symbols == NULL) {
        symbols = qd_level_flatten(ground->level, area);
        g_hash_table_insert(ground->chunks, qd_cell_key(corner), symbols);
    }
    return symbols[qd_rect_index(area, cell)];
}

bool qd_ground_conducts(QdGround *ground, QdPoint cell)
{
    const gunichar symbol = qd_ground_symbol(ground, cell);
    const QdBlock *block = symbol != 0 ? qd_level_block(ground->level, symbol) : NULL;
    return block != NULL && (block->type->gives_power || block->type->takes_power);
}

GArray *qd_ground_patch(QdGround *ground, QdPoint cell)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_array_append_val(cells, cell);
    if (!qd_ground_conducts(ground, cell))
        return cells;
    const gunichar symbol = qd_ground_symbol(ground, cell);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_hash_table_add(seen, qd_cell_key(cell));
    // A larger patch is an error, which the checks report.
    for (guint i = 0; i < cells->len && cells->len <= QD_MAX_LIVE_CELLS; i++) {
        for (int side = 0; side < QD_DIRECTIONS; side++) {
            const QdPoint next = qd_point_step(g_array_index(cells, QdPoint, i), (QdDirection)side);
            if (qd_ground_symbol(ground, next) == symbol && g_hash_table_add(seen, qd_cell_key(next)))
                g_array_append_val(cells, next);
        }
    }
    return cells;
}
