#include "edit/rule-keys.h"

#include "art/rules.h"
#include "base/i18n.h"
#include "level/children.h"
#include "level/name-list.h"
#include "level/pattern.h"
#include "level/query.h"

#include <string.h>

char *qd_block_list_of(const QdBlock *block)
{
    g_autoptr(GArray) names = qd_name_list_parse("");
    qd_name_list_add(names, qd_block_name(block), qd_block_is_built_in(block));
    return qd_name_list_format(names);
}

static void add_without(GArray *kept, const QdListedName *listed, const QdLevel *level, const QdBlock *block)
{
    g_autoptr(GArray) one = qd_name_list_parse("");
    qd_name_list_add(one, listed->name, listed->has_star);
    if (!qd_name_list_has_block(one, block, true)) {
        qd_name_list_add(kept, listed->name, listed->has_star);
        return;
    }
    QD_FOR_ITEMS(QdBlock, other, level, QD_BLOCKS) {
        if (other != block && qd_name_list_has_block(one, other, true))
            qd_name_list_add(kept, qd_block_name(other), false);
    }
}

char *qd_block_list_with(const QdLevel *level, const char *list, const QdBlock *block, bool has_it)
{
    g_autoptr(GArray) names = qd_name_list_parse(list);
    if (has_it) {
        if (qd_name_list_find(names, qd_block_name(block)) < 0)
            qd_name_list_add(names, qd_block_name(block), qd_block_is_built_in(block));
        return qd_name_list_format(names);
    }
    g_autoptr(GArray) kept = qd_name_list_parse("");
    for (guint i = 0; i < names->len; i++)
        add_without(kept, &g_array_index(names, QdListedName, i), level, block);
    return qd_name_list_format(kept);
}

char *qd_block_list_describe(const QdLevel *level, const char *list)
{
    g_autoptr(GArray) names = qd_name_list_parse(list);
    GString *text = g_string_new(names->len == 0 ? _("No blocks") : "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_array_index(names, QdListedName, i).name;
        const QdBlock *block = qd_level_find_block(level, name, NULL);
        g_string_append(text, i > 0 ? ", " : "");
        g_string_append(text, *name == '\0'   ? _("Every block")
                              : block != NULL ? qd_block_label(block)
                                              : name);
    }
    return g_string_free(text, FALSE);
}

const QdBlock *qd_block_list_first(const QdLevel *level, const char *list)
{
    g_autoptr(GArray) names = qd_name_list_parse(list);
    const QdBlock *block = NULL;
    for (guint i = 0; block == NULL && i < names->len; i++)
        block = qd_level_find_block(level, g_array_index(names, QdListedName, i).name, NULL);
    return block;
}

const QdItem *qd_ruleset_key_of_block(const QdItem *ruleset, const QdBlock *block)
{
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    {
        g_autoptr(GArray) names = qd_name_list_parse(qd_item_text(key, &qd_prop_blocks));
        if (names->len == 1 && qd_name_list_find(names, qd_block_name(block)) == 0)
            return key;
    }
    return NULL;
}

QdItem *qd_ruleset_add_key(QdItem *ruleset, const char *blocks)
{
    static const char SYMBOLS[QD_MAX_KEYS + 1] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS;
    const size_t count = qd_item_count_inside(ruleset, QD_RULE_KEYS);
    // The first block's initial is the easiest to remember. A symbol that rules still name is not free.
    char symbol[2] = {g_ascii_isalpha(*blocks) ? g_ascii_toupper(*blocks) : 'A'};
    for (const char *next = SYMBOLS; *symbol != '\0' && (qd_ruleset_key(ruleset, symbol) != NULL ||
                                                         qd_ruleset_uses_key(ruleset, symbol));)
        *symbol = *next++;
    if (count >= QD_MAX_KEYS || *symbol == '\0')
        return NULL;
    QdItem *key = qd_item_insert_child(ruleset, count, qd_item_new(QD_RULE_KEYS));
    qd_item_set_text(key, &qd_prop_symbol, symbol);
    qd_item_set_text(key, &qd_prop_blocks, blocks);
    return key;
}

static bool rule_uses_key(const QdItem *rule, const char *symbol)
{
    const char *text = qd_item_text(rule, &qd_prop_pattern);
    QdPattern pattern;
    if (strstr(text, symbol) != NULL && qd_pattern_parse(text, &pattern, NULL)) {
        const QdRect area = qd_pattern_area(&pattern);
        QD_FOR_CELLS(offset, area) {
            if (strcmp(qd_pattern_cell(&pattern, offset)->key, symbol) == 0)
                return true;
        }
    }
    return strcmp(qd_item_text(rule, &qd_prop_outside), symbol) == 0;
}

bool qd_ruleset_uses_key(const QdItem *ruleset, const char *symbol)
{
    QD_FOR_CHILDREN(group, ruleset, QD_GROUPS)
    {
        QD_FOR_CHILDREN(rule, group, QD_RULES)
        {
            if (rule_uses_key(rule, symbol))
                return true;
        }
    }
    return false;
}
