#include "learn/example.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/name-list.h"
#include "level/query.h"

#include <string.h>

bool qd_symbols_have(const GArray *symbols, gunichar symbol)
{
    for (guint i = 0; i < symbols->len; i++) {
        if (g_array_index(symbols, gunichar, i) == symbol)
            return true;
    }
    return false;
}

// A block in disguise is never told apart from the one that it passes for.
static gunichar seen_as(const QdLevel *level, const QdBlock *block)
{
    const char *disguise = block->type->disguise;
    const QdBlock *other =
        disguise != NULL && qd_block_is_built_in(block) ? qd_level_find_block(level, disguise, NULL) : NULL;
    return (other != NULL ? other : block)->symbol;
}

uint32_t *qd_example_read_symbols(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    uint32_t *symbols = qd_level_flatten(level, bounds);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const gunichar seen = seen_as(level, block);
        for (size_t i = 0; seen != block->symbol && i < qd_rect_area(bounds); i++)
            symbols[i] = symbols[i] == block->symbol ? seen : symbols[i];
    }
    return symbols;
}

char *qd_example_name_blocks(const QdExample *example, const gunichar *symbols, size_t count)
{
    g_autoptr(GArray) names = qd_name_list_parse("");
    for (size_t i = 0; i < count; i++) {
        QD_FOR_ITEMS(QdBlock, block, example->level, QD_BLOCKS) {
            if (seen_as(example->level, block) == symbols[i])
                qd_name_list_add(names, qd_block_name(block), false);
        }
    }
    return qd_name_list_format(names);
}

const char *qd_example_key(QdExample *example, const gunichar *symbols, size_t count)
{
    g_autofree char *blocks = qd_example_name_blocks(example, symbols, count);
    size_t n_keys = 0;
    QD_FOR_CHILDREN(key, example->ruleset, QD_RULE_KEYS)
    {
        if (strcmp(qd_item_text(key, &qd_prop_blocks), blocks) == 0)
            return qd_item_text(key, &qd_prop_symbol);
        n_keys++;
    }
    QdItem *key = qd_item_insert_child(example->ruleset, n_keys, qd_item_new(QD_RULE_KEYS));
    const char symbol[] = {(char)('A' + n_keys % 26), (char)(n_keys < 26 ? '\0' : '1' + n_keys / 26), '\0'};
    qd_item_set_text(key, &qd_prop_symbol, symbol);
    qd_item_set_text(key, &qd_prop_blocks, blocks);
    return qd_item_text(key, &qd_prop_symbol);
}

QdItem *qd_example_add_group(QdExample *example, const char *name)
{
    QdItem *group = qd_item_add_child(example->ruleset, qd_item_new(QD_GROUPS));
    qd_item_set_text(group, &qd_prop_name, name);
    return group;
}

void qd_outputs_count(GArray *outputs, const QdRuleOutput *output)
{
    for (guint i = 0; i < outputs->len; i++) {
        QdRuleOutput *known = &g_array_index(outputs, QdRuleOutput, i);
        if (memcmp(known->tiles, output->tiles, sizeof known->tiles) == 0) {
            known->weight = MIN(known->weight + 1, QD_MAX_WEIGHT);
            return;
        }
    }
    if (outputs->len < QD_MAX_OUTPUTS)
        g_array_append_vals(outputs, output, 1);
}

QdItem *qd_example_add_rule(QdExample *example, QdItem *group, const QdPattern *pattern,
                            const GArray *outputs, const char *outside)
{
    QdItem *rule = qd_item_add_child(group, qd_item_new(QD_RULES));
    QdRuleOutput alone = g_array_index(outputs, QdRuleOutput, 0);
    alone.weight = 1;
    g_autofree char *words = qd_pattern_format(pattern);
    g_autofree char *tiles =
        qd_outputs_format(outputs->len > 1 ? (const QdRuleOutput *)outputs->data : &alone, outputs->len);
    qd_item_set_text(rule, &qd_prop_pattern, words);
    qd_item_set_text(rule, &qd_prop_outputs, tiles);
    qd_item_set_text(rule, &qd_prop_outside, pattern->side > 1 ? outside : NULL);
    return rule;
}
