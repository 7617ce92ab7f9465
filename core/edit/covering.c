#include "edit/covering.h"

#include "art/dressing.h"
#include "edit/rule-keys.h"
#include "level/changes.h"
#include "level/layer.h"
#include "level/symbols.h"

static bool lies_behind_its_cells(const QdArtLayer *layer)
{
    return layer->depth == QD_BEHIND && !qd_layer_moves(layer->item) && qd_art_layer_shift(layer) == 0;
}

const QdBlock *qd_layer_find_hider(const QdLevel *before, const QdLevel *after, size_t layer)
{
    const QdLayer *now = qd_level_get(after, QD_LAYERS, layer);
    const ptrdiff_t earlier = qd_level_index_of(before, QD_LAYERS, now->item.key);
    const QdArtLayer art = qd_art_layer_of(after, &now->item);
    if (earlier < 0 || !lies_behind_its_cells(&art) ||
        !qd_rect_equal(qd_level_bounds(before), qd_level_bounds(after)))
        return NULL;
    const QdGrid *old = qd_level_grid(before, (int32_t)earlier);
    const QdRect area = qd_grid_difference(old, now->cells);
    if (qd_rect_is_empty(area))
        return NULL;
    g_autofree uint32_t *symbols = qd_level_flatten(after, area);
    const QdBlock *hider = NULL;
    QD_FOR_FILLED(cell, now->cells, area, QD_NO_TILE) {
        const uint32_t symbol = symbols[qd_rect_index(area, cell)];
        if (qd_grid_get(old, cell) == qd_grid_get(now->cells, cell) ||
            (hider != NULL && hider->symbol == symbol))
            continue;
        hider = qd_level_block(after, symbol);
        if (symbol == QD_EMPTY || qd_art_layer_covers(&art, hider))
            return NULL;
    }
    return hider;
}

bool qd_level_covers(const QdLevel *level, const QdBlock *block)
{
    QD_FOR_ITEMS(QdItem, item, level, QD_LAYERS) {
        const QdArtLayer layer = qd_art_layer_of(level, item);
        if (!qd_item_is_part(item) && qd_art_layer_covers(&layer, block))
            return true;
    }
    return false;
}

static bool stays_in_its_cell(const QdRule *rule)
{
    for (guint i = 0; i < rule->outputs->len; i++) {
        if (!qd_point_equal(g_array_index(rule->outputs, QdRuleOutput, i).size, (QdPoint){1, 1}))
            return false;
    }
    return qd_point_equal(rule->shift, (QdPoint){0, 0});
}

static bool suits_middle(const QdRuleset *ruleset, const QdRule *rule, const QdBlock *block)
{
    const uint64_t bits = qd_ruleset_bits(ruleset, block);
    return (bits & rule->needs) == rule->needs && (bits & rule->forbids) == 0;
}

// A rule that suits empty cells too is a background, and is meant to lie behind the blocks.
static const QdBlock *find_uncovered(const QdLevel *level, const QdRuleset *ruleset, const QdRule *rule)
{
    if (!rule->is_active || !stays_in_its_cell(rule) ||
        suits_middle(ruleset, rule, qd_level_block(level, QD_EMPTY)))
        return NULL;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (suits_middle(ruleset, rule, block) && !qd_level_covers(level, block) &&
            qd_level_uses_symbol(level, block->symbol))
            return block;
    }
    return NULL;
}

const QdBlock *qd_rule_find_hider(const QdLevel *level, const QdItem *ruleset, const QdItem *rule,
                                  const QdItem **layer)
{
    const QdRuleset *compiled = qd_ruleset_of(ruleset);
    *layer = NULL;
    QD_FOR_ITEMS(QdItem, item, level, QD_LAYERS) {
        const QdArtLayer art = qd_art_layer_of(level, item);
        if (art.ruleset == compiled && !qd_item_is_part(item) && lies_behind_its_cells(&art))
            *layer = item;
    }
    for (guint i = 0; *layer != NULL && i < compiled->rules->len; i++) {
        if (qd_ruleset_rule(compiled, i)->item == rule)
            return find_uncovered(level, compiled, qd_ruleset_rule(compiled, i));
    }
    return NULL;
}

void qd_layer_cover(QdLevel *level, size_t layer, const QdBlock *block)
{
    g_autofree char *covers = qd_block_list_with(
        level, qd_art_layer_of(level, qd_level_get(level, QD_LAYERS, layer)).covers, block, true);
    qd_item_set_text(qd_level_edit(level, QD_LAYERS, layer), &qd_prop_covers, covers);
}
