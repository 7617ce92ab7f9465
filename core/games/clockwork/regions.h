#pragma once

#include "script/runtime.h"

/// A room's cells, sorted into connected regions of one kind.

/// Whether a block is a wall or a slope that never does anything.
bool qd_tile_is_fixed(const QdTileType *tile);

typedef struct {
    QdPoint anchor; ///< Its first cell.
    uint8_t kind;
    bool touches_border;
} QdRegion;

typedef struct {
    QdRect bounds;
    uint32_t *numbers; ///< For each cell, an index into the list.
    GArray *list;      ///< QdRegion.
} QdRegions;

/// Cells that share a side are joined when `kind_of` gives the same for their blocks.
QdRegions qd_regions_find(const QdRuntime *runtime, uint8_t (*kind_of)(const QdTileType *tile));
void qd_regions_clear(QdRegions *regions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdRegions, qd_regions_clear)

static inline uint32_t qd_region_number(const QdRegions *regions, QdPoint cell)
{
    return regions->numbers[qd_rect_index(regions->bounds, cell)];
}

static inline const QdRegion *qd_region_at(const QdRegions *regions, QdPoint cell)
{
    return &g_array_index(regions->list, QdRegion, qd_region_number(regions, cell));
}
