#include "learn/example.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/name-list.h"

#include <string.h>

const char *qd_example_key(QdExample *example, const gunichar *symbols, size_t count)
{
    g_autoptr(GArray) names = qd_name_list_parse("");
    for (size_t i = 0; i < count; i++)
        qd_name_list_add(names, qd_block_name(qd_level_block(example->level, symbols[i])), false);
    g_autofree char *blocks = qd_name_list_format(names);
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
