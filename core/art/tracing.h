#pragma once

#include "art/rules.h"
#include "level/level.h"

/// Leads from the tiles of a level to their rules, and back.

typedef struct {
    const QdItem *layer; ///< The level's, or its theme's.
    const QdItem *ruleset;
    const QdRule *rule; ///< This and the rule set are NULL for a tile of the layer's own rows.
    uint32_t tile;
    QdTilePart part;
} QdTracedTile;

/// QdTracedTile: the tiles that show in a cell in the editor, the topmost first, and one for each rule of a
/// layer. It borrows from the level.
GArray *qd_level_trace_cell(const QdLevel *level, QdPoint cell);

typedef enum {
    QD_RULE_MISSES,
    QD_RULE_MATCHES, ///< But it lays nothing: an earlier rule ended the cell, say, or its chance failed.
    QD_RULE_LAYS,
} QdRuleOutcome;

/// A QdRuleOutcome for each of some cells inside the level, row by row.
uint8_t *qd_level_trace_rule(const QdLevel *level, const QdItem *ruleset, const QdItem *rule, QdRect cells);
