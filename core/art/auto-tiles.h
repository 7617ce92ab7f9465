#pragma once

#include "art/rules.h"
#include "level/level.h"

/// Auto-tiling: what a rule set lays on some cells.

enum {
    /// Once a cell has laid this many tiles, it tries no more rules.
    QD_MAX_TILES_A_CELL = 64
};

/// The terrain of some cells of a level, as it stands now.
typedef struct {
    const QdLevel *level;
    QdRect bounds; ///< The level's. Beyond them is the outside.
    QdRect area;
    const uint32_t *symbols; ///< Row by row.
} QdTerrainPatch;

typedef struct {
    uint32_t tile;
    QdPoint cell;   ///< Where the rule matched.
    QdPoint offset; ///< From there, in pixels of the rule set's grid.
    uint16_t rule;  ///< See qd_ruleset_rule().
    uint8_t part;   ///< A QdTilePart.
} QdLaidTile;

typedef struct {
    const QdRuleset *ruleset;
    /// It holds the cells, and all of the level within the rule set's reach of them.
    QdTerrainPatch terrain;
    QdRect cells;
    int32_t seed;
    const char *groups;      ///< The chosen groups, as in a layer's `groups`. May be NULL.
    const QdGrid *own_tiles; ///< Optional: a cell that has a tile here gets no other.
    bool is_plain;           ///< Leaves out the rules that fall by chance or by noise.
    /// Optional: stands in for the noise of the rules that have one.
    bool (*noise)(const QdRule *rule, QdPoint cell, void *data);
    void *data;
} QdTilingJob;

/// QdLaidTile, in drawing order: the last rule first, and each rule's row by row. A cell's tiles do not
/// depend on which other cells are asked for.
GArray *qd_auto_tiles_lay(const QdTilingJob *job);
