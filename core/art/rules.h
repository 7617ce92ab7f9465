#pragma once

#include "level/art-properties.h"
#include "level/item.h"
#include "level/tile-lists.h"

/// A rule set, compiled: each key is a bit, and each pattern a list of tests of those bits.

enum {
    QD_ANYTHING_BIT = QD_MAX_KEYS,
    /// No block has it. It stands for a key that the rule set lacks.
    QD_NOTHING_BIT,
};

enum {
    /// The seeds of rules lie this far apart, since a mirror's bits are added to one.
    QD_SEED_STEP = 16
};

typedef struct {
    int8_t x, y;
    uint8_t bit;
    bool is_wanted;
} QdCellTest;

typedef enum {
    QD_OUTSIDE_FAILS = -3,
    QD_OUTSIDE_IS_EMPTY,
    QD_OUTSIDE_IS_NEAREST,
} QdOutside;

/// A rule is tried in several ways when it is mirrored, turned, or for each quarter.
typedef struct {
    QdTurn pattern, tiles;
    QdTilePart part;
} QdRuleImage;

typedef struct {
    const QdItem *item, *group;
    bool is_active;           ///< It is on, in a group that is not off, and has something to lay.
    bool lacks_key;           ///< Its pattern names one that the rule set does not have.
    uint64_t needs, forbids;  ///< The bits of the middle cell.
    GArray *tests;            ///< QdCellTest, for the other cells.
    int32_t outside;          ///< A QdOutside, or a key's bit.
    GArray *outputs, *opaque; ///< QdRuleOutput; and unturned tiles.
    int32_t total_weight;
    QdRuleImage images[8];
    size_t n_images;
    bool stops;
    int32_t opacity, seed, octaves;
    QdFixed chance, noise;
    QdChecker checker;
    QdPoint pivot, shift, min_shift, max_shift, every, first;
} QdRule;

typedef struct {
    const QdItem *item;
    GArray *rules;   ///< QdRule, the topmost first.
    GPtrArray *keys; ///< By bit: each a list of blocks. See level/name-list.h.
    int32_t grid;
    int32_t reach; ///< How many cells away a pattern looks.
    int32_t spill; ///< How many cells away a tile may show.
} QdRuleset;

/// It lasts for as long as the item does, unchanged.
const QdRuleset *qd_ruleset_of(const QdItem *item);

static inline const QdRule *qd_ruleset_rule(const QdRuleset *ruleset, size_t index)
{
    return &g_array_index(ruleset->rules, QdRule, index);
}

/// The bits of the keys that a block is of.
uint64_t qd_ruleset_bits(const QdRuleset *ruleset, const QdBlock *block);

/// The key with a symbol, or NULL.
const QdItem *qd_ruleset_key(const QdItem *ruleset, const char *symbol);
