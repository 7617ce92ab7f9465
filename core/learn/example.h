#pragma once

#include "edit/mask.h"
#include "level/level.h"
#include "level/pattern.h"
#include "level/tile-lists.h"

/// What the parts of the learner share: the example, and the rule set that they write.

/// Where a block is asked for, this is the outside of the level.
enum {
    QD_OUTSIDE_SYMBOL = 0
};

typedef struct {
    const QdLevel *level;
    QdRect bounds;
    uint32_t *symbols; ///< Of all the level.
    const QdGrid *tiles;
    QdMask cells;
    QdItem *ruleset;
    bool is_behind; ///< Its layer lies behind the blocks.
} QdExample;

static inline gunichar qd_example_symbol(const QdExample *example, QdPoint cell)
{
    return qd_rect_contains(example->bounds, cell) ? example->symbols[qd_rect_index(example->bounds, cell)]
                                                   : QD_OUTSIDE_SYMBOL;
}

/// QD_NO_TILE outside the example.
static inline uint32_t qd_example_tile(const QdExample *example, QdPoint cell)
{
    return qd_mask_has(&example->cells, cell) ? qd_grid_get(example->tiles, cell) : QD_NO_TILE;
}

bool qd_symbols_have(const GArray *symbols, gunichar symbol);

/// The symbols of all of a level, as an example sees them.
uint32_t *qd_example_read_symbols(const QdLevel *level);

/// As a list of blocks.
char *qd_example_name_blocks(const QdExample *example, const gunichar *symbols, size_t count);

/// The symbol of the rule set's key for some blocks, which it gains if need be. It is borrowed.
const char *qd_example_key(QdExample *example, const gunichar *symbols, size_t count);

QdItem *qd_example_add_group(QdExample *example, const char *name);

/// Counts one more sighting of an output among others (QdRuleOutput), as its weight.
void qd_outputs_count(GArray *outputs, const QdRuleOutput *output);

QdItem *qd_example_add_rule(QdExample *example, QdItem *group, const QdPattern *pattern,
                            const GArray *outputs, const char *outside);
