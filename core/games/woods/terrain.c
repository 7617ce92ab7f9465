#include "games/woods/terrain.h"

#include "base/hash.h"

enum {
    MUD_COST = 2,
    BRAMBLE_COST = 4,
    ALLY_COST = QD_DEAREST_STEP,
};

// The blocks of a cell: one, or each of its sixteenths. `only` is room for the one.
static const uint16_t *blocks_of(const QdMosaic *mosaic, QdPoint cell, uint16_t *only, size_t *count)
{
    const QdMosaicCell piece = qd_mosaic_cell(mosaic, cell);
    *only = (uint16_t)piece.index;
    *count = piece.is_patch ? QD_PATCH_SIZE : 1;
    return piece.is_patch ? qd_mosaic_patch(mosaic, piece) : only;
}

static void refresh(QdWoodsTerrain *terrain, QdPoint at)
{
    const int32_t index = qd_costs_index(&terrain->open, at);
    QdWoodsCell *cell = &terrain->cells[index];
    uint16_t only = 0;
    size_t count = 0;
    const uint16_t *blocks = blocks_of(terrain->mosaic, at, &only, &count);
    uint32_t kinds = 0;
    for (size_t i = 0; i < count; i++) {
        const int kind = cell->replaced != 0 ? cell->replaced - 1 : terrain->block_kinds[blocks[i]];
        kinds |= 1U << (kind == QD_WOODS_BRAMBLE && cell->hits == 0 ? QD_WOODS_GRASS : kind);
    }
    cell->kind = (uint8_t)((kinds & (kinds - 1)) != 0 ? QD_WOODS_MIXED : g_bit_nth_lsf(kinds, -1));
    if (cell->occupant == QD_WALLED)
        cell->kind = QD_WOODS_WALL;

    uint8_t cost = (kinds >> QD_WOODS_MUD & 1) != 0 ? MUD_COST : 1;
    if ((kinds & QD_WOODS_STOP_WALKERS & ~(1U << QD_WOODS_BRAMBLE)) != 0)
        cost = 0;
    else if (cell->hits > 0)
        cost = BRAMBLE_COST;
    else if (cell->occupant != QD_VACANT)
        cost = ALLY_COST;
    terrain->siege.cells[index] = cost;
    terrain->open.cells[index] = cost <= MUD_COST ? cost : 0;
}

QdWoodsTerrain qd_woods_terrain_new(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    QdWoodsTerrain terrain = {
        .mosaic = qd_mosaic_new(level, bounds), .open = qd_costs_new(bounds), .siege = qd_costs_new(bounds)};
    g_assert(qd_level_count(level, QD_BLOCKS) <= QD_MAX_WOODS_BLOCKS);
    for (size_t i = 0; i < qd_level_count(level, QD_BLOCKS); i++) {
        const QdBlock *block = qd_level_get(level, QD_BLOCKS, i);
        terrain.block_kinds[i] = (uint8_t)block->type->kind;
        terrain.block_hits[i] =
            block->type->kind == QD_WOODS_BRAMBLE ? (uint8_t)qd_item_number(&block->item, &qd_woods_hits) : 0;
    }
    terrain.cells = g_new(QdWoodsCell, qd_costs_size(&terrain.open));
    for (size_t i = 0; i < qd_costs_size(&terrain.open); i++)
        terrain.cells[i] = (QdWoodsCell){QD_WOODS_WALL};
    QD_FOR_CELLS(at, bounds) {
        QdWoodsCell *cell = &terrain.cells[qd_costs_index(&terrain.open, at)];
        uint16_t only = 0;
        size_t count = 0;
        const uint16_t *blocks = blocks_of(terrain.mosaic, at, &only, &count);
        for (size_t i = 0; i < count; i++)
            cell->hits = MAX(cell->hits, terrain.block_hits[blocks[i]]);
        refresh(&terrain, at);
    }
    return terrain;
}

QdWoodsTerrain qd_woods_terrain_copy(const QdWoodsTerrain *terrain)
{
    QdWoodsTerrain copy = *terrain;
    copy.mosaic = qd_mosaic_ref(terrain->mosaic);
    copy.cells = g_memdup2(terrain->cells, qd_costs_size(&terrain->open) * sizeof *terrain->cells);
    copy.open = qd_costs_copy(&terrain->open);
    copy.siege = qd_costs_copy(&terrain->siege);
    return copy;
}

void qd_woods_terrain_clear(QdWoodsTerrain *terrain)
{
    g_clear_pointer(&terrain->mosaic, qd_mosaic_unref);
    g_clear_pointer(&terrain->cells, g_free);
    qd_costs_clear(&terrain->open);
    qd_costs_clear(&terrain->siege);
}

bool qd_woods_is_clear(const QdWoodsTerrain *terrain, QdRect area)
{
    const QdRect sixteenths = qd_rect_coarsen(area, QD_WOODS_SIXTEENTH);
    QD_FOR_CELLS(at, sixteenths) {
        if (qd_woods_stops_walkers(qd_woods_kind_at(terrain, at)))
            return false;
    }
    return true;
}

void qd_woods_terrain_wear(QdWoodsTerrain *terrain, QdPoint cell)
{
    const int32_t index = qd_costs_index(&terrain->open, cell);
    terrain->hash = qd_hash_add(terrain->hash, index);
    if (--terrain->cells[index].hits == 0) {
        refresh(terrain, cell);
        terrain->version++;
    }
}

void qd_woods_terrain_occupy(QdWoodsTerrain *terrain, QdPoint cell, QdOccupant occupant)
{
    terrain->cells[qd_costs_index(&terrain->open, cell)].occupant = (uint8_t)occupant;
    refresh(terrain, cell);
    terrain->version++;
}

void qd_woods_terrain_replace(QdWoodsTerrain *terrain, QdPoint cell, uint32_t block)
{
    const int32_t index = qd_costs_index(&terrain->open, cell);
    const uint8_t costs[] = {terrain->open.cells[index], terrain->siege.cells[index]};
    terrain->cells[index].replaced = (uint8_t)(terrain->block_kinds[block] + 1);
    terrain->cells[index].hits = terrain->block_hits[block];
    terrain->hash = qd_hash_add(qd_hash_add(terrain->hash, index), terrain->block_kinds[block]);
    refresh(terrain, cell);
    terrain->version += costs[0] != terrain->open.cells[index] || costs[1] != terrain->siege.cells[index];
}
