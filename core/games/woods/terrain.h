#pragma once

#include "games/woods/woods.h"
#include "level/mosaic.h"
#include "path/costs.h"
#include "script/program.h"

/// The ground of a game of Woods as it changes: brambles wear away, and allies come and go.

enum {
    /// Walkers' places are in these units.
    QD_WOODS_CELL = 1 << 16,
    QD_WOODS_SIXTEENTH = QD_WOODS_CELL / QD_SIXTEENTHS,
    /// From the hero's centre to the sides of his square.
    QD_HERO_REACH = 5 * QD_WOODS_SIXTEENTH,
    QD_MAX_WOODS_BLOCKS = QD_WOODS_MIXED + QD_MAX_DEFINITIONS + QD_MAX_OWN_BLOCKS,
};

static inline QdPoint qd_woods_centre(QdPoint cell)
{
    return (QdPoint){cell.x * QD_WOODS_CELL + QD_WOODS_CELL / 2, cell.y * QD_WOODS_CELL + QD_WOODS_CELL / 2};
}

static inline QdPoint qd_woods_cell(QdPoint at)
{
    return (QdPoint){qd_floor_div(at.x, QD_WOODS_CELL), qd_floor_div(at.y, QD_WOODS_CELL)};
}

static inline QdRect qd_woods_square(QdPoint centre, int32_t reach)
{
    return qd_rect_grow((QdRect){centre.x, centre.y, 0, 0}, reach);
}

typedef enum {
    QD_VACANT,
    QD_OCCUPIED,
    QD_WALLED, ///< By a blocker, which shots and the hero meet as a wall.
} QdOccupant;

typedef struct {
    uint8_t kind;     ///< A QdWoodsKind.
    uint8_t hits;     ///< That its bramble can still take.
    uint8_t occupant; ///< A QdOccupant.
    uint8_t replaced; ///< The kind that a script has put here, plus 1; or 0.
} QdWoodsCell;

typedef struct {
    QdMosaic *mosaic;
    uint8_t block_kinds[QD_MAX_WOODS_BLOCKS], block_hits[QD_MAX_WOODS_BLOCKS];
    QdWoodsCell *cells; ///< Indexed like the costs, with a wall for a border.
    QdCosts open;
    QdCosts siege;    ///< Brambles and allies are dear here, but not blocked.
    uint32_t version; ///< Counts the changes to the costs.
    uint64_t hash;    ///< Of every change so far.
} QdWoodsTerrain;

QdWoodsTerrain qd_woods_terrain_new(const QdLevel *level);
QdWoodsTerrain qd_woods_terrain_copy(const QdWoodsTerrain *terrain);
void qd_woods_terrain_clear(QdWoodsTerrain *terrain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdWoodsTerrain, qd_woods_terrain_clear)

/// For a cell of the level or of its border.
static inline const QdWoodsCell *qd_woods_terrain_cell(const QdWoodsTerrain *terrain, QdPoint cell)
{
    return &terrain->cells[qd_costs_index(&terrain->open, cell)];
}

/// `at` is in sixteenths, in the level or its border.
static inline QdWoodsKind qd_woods_kind_at(const QdWoodsTerrain *terrain, QdPoint at)
{
    const QdWoodsCell *cell =
        qd_woods_terrain_cell(terrain, (QdPoint){(at.x + QD_SIXTEENTHS) / QD_SIXTEENTHS - 1,
                                                 (at.y + QD_SIXTEENTHS) / QD_SIXTEENTHS - 1});
    if (cell->kind != QD_WOODS_MIXED)
        return (QdWoodsKind)cell->kind;
    const QdWoodsKind kind = (QdWoodsKind)terrain->block_kinds[qd_mosaic_block(terrain->mosaic, at)];
    return kind == QD_WOODS_BRAMBLE && cell->hits == 0 ? QD_WOODS_GRASS : kind;
}

static inline bool qd_woods_is_mud(const QdWoodsTerrain *terrain, QdPoint at)
{
    return qd_woods_kind_at(terrain, (QdPoint){at.x / QD_WOODS_SIXTEENTH, at.y / QD_WOODS_SIXTEENTH}) ==
           QD_WOODS_MUD;
}

enum {
    QD_FETCH_AHEAD = 8
};

/// Starts loading what lies at a place, for a loop that will get there in QD_FETCH_AHEAD turns. On a large
/// level, waiting for memory is most of a tick.
static inline void qd_woods_terrain_fetch(const QdWoodsTerrain *terrain, QdPoint at)
{
    const int32_t index =
        qd_costs_index(&terrain->open, (QdPoint){at.x / QD_WOODS_CELL, at.y / QD_WOODS_CELL});
    for (int32_t row = index - terrain->open.stride; row <= index + terrain->open.stride;
         row += terrain->open.stride) {
        __builtin_prefetch(&terrain->cells[row]);
        __builtin_prefetch(&terrain->open.cells[row]);
    }
}

/// Whether the hero may be in all of an area, which is in walkers' units and at most a cell outside the
/// level.
bool qd_woods_is_clear(const QdWoodsTerrain *terrain, QdRect area);

/// Takes a hit off a cell's bramble, which must have one left.
void qd_woods_terrain_wear(QdWoodsTerrain *terrain, QdPoint cell);
void qd_woods_terrain_occupy(QdWoodsTerrain *terrain, QdPoint cell, QdOccupant occupant);

/// Fills a cell with the level's block of an index.
void qd_woods_terrain_replace(QdWoodsTerrain *terrain, QdPoint cell, uint32_t block);
