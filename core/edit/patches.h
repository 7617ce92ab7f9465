#pragma once

#include "level/level.h"

/// The blocks of a level as it plays, worked out only near the cells that are asked about. The level's cells
/// and obstacles must stay as they are meanwhile. Start with the level and zeros.
typedef struct {
    const QdLevel *level;
    GHashTable *chunks;
} QdGround;

void qd_ground_clear(QdGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdGround, qd_ground_clear)

/// 0 outside the level.
gunichar qd_ground_symbol(QdGround *ground, QdPoint cell);

/// Whether the cell's block gives or takes power.
bool qd_ground_conducts(QdGround *ground, QdPoint cell);

/// The cells (QdPoint) that a wire end in this one stands for, the nearest first: the like blocks that touch
/// it if they conduct, and else only itself.
GArray *qd_ground_patch(QdGround *ground, QdPoint cell);

/// For a hash table of cells inside a level. Never NULL.
static inline void *qd_cell_key(QdPoint cell)
{
    return GINT_TO_POINTER(cell.y * QD_MAX_SIDE + cell.x + 1);
}
