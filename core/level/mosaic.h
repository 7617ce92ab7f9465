#pragma once

#include "level/level.h"

/// An area of a level as it plays, to a sixteenth of a cell. Blocks are given by their index in the level.

enum {
    QD_PATCH_SIZE = QD_SIXTEENTHS * QD_SIXTEENTHS,
    /// How often obstacles' edges may pass through cells. It bounds the time and the memory.
    QD_MAX_CUTS = 500000,
};

typedef struct {
    uint32_t index : 30;   ///< Of the block, or of the patch.
    uint32_t is_patch : 1; ///< The cell holds several blocks.
    uint32_t is_cut : 1;   ///< It holds a part of an obstacle whose edges are not those of cells.
} QdMosaicCell;

typedef struct {
    QdRect area;
    QdMosaicCell *cells;
    GArray *patches;    ///< Each is QD_PATCH_SIZE of uint16_t, row by row.
    bool is_over_limit; ///< The obstacles past QD_MAX_CUTS are rounded out to whole cells.
} QdMosaic;

/// The area must lie inside the level.
QdMosaic *qd_mosaic_new(const QdLevel *level, QdRect area);
QdMosaic *qd_mosaic_ref(const QdMosaic *mosaic);
void qd_mosaic_unref(QdMosaic *mosaic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdMosaic, qd_mosaic_unref)

static inline QdMosaicCell qd_mosaic_cell(const QdMosaic *mosaic, QdPoint cell)
{
    return mosaic->cells[qd_rect_index(mosaic->area, cell)];
}

static inline const uint16_t *qd_mosaic_patch(const QdMosaic *mosaic, QdMosaicCell cell)
{
    return &g_array_index(mosaic->patches, uint16_t, (size_t)cell.index * QD_PATCH_SIZE);
}

/// `at` is in sixteenths, inside the area.
static inline uint32_t qd_mosaic_block(const QdMosaic *mosaic, QdPoint at)
{
    const QdMosaicCell cell = qd_mosaic_cell(mosaic, (QdPoint){at.x / QD_SIXTEENTHS, at.y / QD_SIXTEENTHS});
    return cell.is_patch
               ? qd_mosaic_patch(mosaic, cell)[at.y % QD_SIXTEENTHS * QD_SIXTEENTHS + at.x % QD_SIXTEENTHS]
               : cell.index;
}

static inline bool qd_obstacle_is_on_grid(const QdObstacle *obstacle)
{
    return qd_rect_equal(qd_rect_scale(qd_obstacle_cells(obstacle), QD_SIXTEENTHS), obstacle->area);
}
