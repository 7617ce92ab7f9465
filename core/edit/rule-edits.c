#include "edit/rule-edits.h"

#include "art/built-in.h"
#include "art/themes.h"
#include "base/error.h"
#include "base/i18n.h"
#include "edit/structure.h"
#include "level/children.h"
#include "level/expansion.h"
#include "level/name-list.h"
#include "level/pattern.h"

#include <string.h>

static void list_names(const QdLevel *level, GPtrArray *names)
{
    QD_FOR_ITEMS(QdItem, ruleset, level, QD_RULESETS) {
        const char *name = qd_item_text(ruleset, &qd_prop_name);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(name));
    }
}

GPtrArray *qd_rulesets_list(const QdLevel *level)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    list_names(level, names);
    for (size_t i = 0; i < qd_game_count_themes(qd_level_schema(level)); i++)
        list_names(qd_game_theme_sample(qd_level_schema(level), i), names);
    return names;
}

char *qd_rulesets_free_name(const QdLevel *level, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; qd_level_find_ruleset(level, name) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

QdItem *qd_rulesets_add(QdLevel *level, const char *stem)
{
    g_autofree char *name = qd_rulesets_free_name(level, stem);
    QdItem *ruleset = qd_item_new(QD_RULESETS);
    qd_item_set_text(ruleset, &qd_prop_name, name);
    qd_ruleset_add_group(ruleset, QD_NOWHERE, C_("rules", "Rules"));
    return qd_level_append(level, ruleset);
}

// -1 for a built-in one.
static ptrdiff_t index_in(const QdLevel *level, const QdItem *ruleset)
{
    for (size_t i = 0; i < qd_level_count(level, QD_RULESETS); i++) {
        if (qd_level_get(level, QD_RULESETS, i) == ruleset)
            return (ptrdiff_t)i;
    }
    return -1;
}

QdItem *qd_rulesets_edit(QdLevel *level, const char *name)
{
    const QdItem *ruleset = qd_level_find_ruleset(level, name);
    if (ruleset == NULL)
        return NULL;
    const ptrdiff_t index = index_in(level, ruleset);
    if (index >= 0)
        return qd_level_edit(level, QD_RULESETS, (size_t)index);
    QdItem *copy = qd_item_copy(ruleset);
    copy->line = 0;
    return qd_level_append(level, copy);
}

static bool is_dress_of(const QdItem *ruleset, const QdBlock *block)
{
    if (ruleset == NULL)
        return false;
    g_autoptr(GArray) covers = qd_name_list_parse(qd_item_text(ruleset, &qd_prop_covers));
    return qd_name_list_find(covers, qd_block_name(block)) == 0;
}

static const QdItem *rules_of_layer(const QdLevel *level, size_t index)
{
    const char *name = qd_item_text(qd_level_get(level, QD_LAYERS, index), &qd_prop_rules);
    return *name != '\0' ? qd_level_find_ruleset(level, name) : NULL;
}

static ptrdiff_t find_dressing_layer(const QdLevel *level, const QdBlock *block)
{
    for (size_t i = qd_level_count_own(level, QD_LAYERS); i-- > 0;) {
        if (is_dress_of(rules_of_layer(level, i), block))
            return (ptrdiff_t)i;
    }
    return -1;
}

const QdItem *qd_rulesets_find_dress(const QdLevel *level, const QdBlock *block)
{
    const ptrdiff_t layer = find_dressing_layer(level, block);
    const QdItem *used = layer >= 0 ? rules_of_layer(level, (size_t)layer) : NULL;
    return used != NULL && index_in(level, used) >= 0 ? used : NULL;
}

// The ground goes under the other layers, and any other block over them.
static ptrdiff_t add_dressing_layer(QdLevel *level, const QdBlock *block)
{
    qd_layers_add(level, qd_block_label(block), QD_BEHIND);
    const size_t last = qd_level_count_own(level, QD_LAYERS) - 1;
    const size_t index = block->symbol == QD_EMPTY ? 0 : last;
    qd_level_reorder(level, QD_LAYERS, last, index);
    return (ptrdiff_t)index;
}

ptrdiff_t qd_rulesets_dress(QdLevel *level, const QdBlock *block, QdItem *ruleset, bool replaces_shared,
                            GError **error)
{
    const QdItem *old = qd_rulesets_find_dress(level, block);
    old = old != NULL && qd_item_is_shared(old) && !replaces_shared ? NULL : old;
    if ((find_dressing_layer(level, block) < 0 && qd_level_room(level, QD_LAYERS) == 0) ||
        (old == NULL && qd_level_room(level, QD_RULESETS) == 0)) {
        qd_item_unref(ruleset);
        g_set_error_literal(error, QD_ERROR, QD_ERROR_LIMIT,
                            _("the level has no room for another layer or rule set"));
        return -1;
    }
    g_autofree char *name = old != NULL ? g_strdup(qd_item_text(old, &qd_prop_name))
                                        : qd_rulesets_free_name(level, qd_block_label(block));
    qd_item_set_text(ruleset, &qd_prop_name, name);
    if (old != NULL) {
        ruleset->key = old->key;
        qd_level_replace(level, (size_t)index_in(level, old), ruleset);
    } else {
        qd_level_append(level, ruleset);
    }
    return qd_rulesets_wear(level, block, name);
}

ptrdiff_t qd_rulesets_wear(QdLevel *level, const QdBlock *block, const char *name)
{
    ptrdiff_t index = find_dressing_layer(level, block);
    index = index >= 0 ? index : add_dressing_layer(level, block);
    QdItem *layer = qd_level_edit(level, QD_LAYERS, (size_t)index);
    qd_item_set_text(layer, &qd_prop_rules, name);
    for (QdPropertyList stale =
             QD_PROPERTIES(&qd_prop_covers, &qd_prop_groups, &qd_prop_hidden, &qd_prop_visible);
         *stale != NULL; stale++)
        qd_item_unset(layer, *stale);
    return index;
}

// A group's index among the children, which include the keys. Past the last group, it is their count.
static size_t child_index(const QdItem *ruleset, int32_t group)
{
    const QdItem *const *children = qd_item_children(ruleset);
    size_t index = 0;
    while (children[index] != NULL && (children[index]->kind != QD_GROUPS || group-- > 0))
        index++;
    return index;
}

static const QdItem *group_at(const QdItem *ruleset, int32_t group)
{
    return group >= 0 ? qd_item_children(ruleset)[child_index(ruleset, group)] : NULL;
}

static QdItem *edit_group(QdItem *ruleset, int32_t group)
{
    return qd_item_edit_child(ruleset, child_index(ruleset, group));
}

static int32_t count_rules(const QdItem *ruleset, int32_t group)
{
    return (int32_t)qd_item_count_children(group_at(ruleset, group));
}

const QdItem *qd_ruleset_at(const QdItem *ruleset, QdRulePlace place)
{
    const QdItem *group = group_at(ruleset, place.group);
    if (group == NULL || place.rule == QD_NO_PLACE)
        return group;
    return (size_t)place.rule < qd_item_count_children(group) ? qd_item_children(group)[place.rule] : NULL;
}

QdItem *qd_ruleset_edit_at(QdItem *ruleset, QdRulePlace place)
{
    if (qd_ruleset_at(ruleset, place) == NULL)
        return NULL;
    QdItem *group = edit_group(ruleset, place.group);
    return place.rule == QD_NO_PLACE ? group : qd_item_edit_child(group, (size_t)place.rule);
}

GArray *qd_ruleset_places(const QdItem *ruleset)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(QdRulePlace));
    QdRulePlace place = {0};
    QD_FOR_CHILDREN(group, ruleset, QD_GROUPS)
    {
        for (place.rule = QD_NO_PLACE; place.rule < (int32_t)qd_item_count_children(group); place.rule++)
            g_array_append_val(places, place);
        place.group++;
    }
    return places;
}

QdRulePlace qd_ruleset_place_of(const QdItem *ruleset, const QdRule *rule)
{
    QdRulePlace place = {0, (int32_t)(rule - qd_ruleset_rule(qd_ruleset_of(ruleset), 0))};
    for (; place.rule >= count_rules(ruleset, place.group); place.group++)
        place.rule -= count_rules(ruleset, place.group);
    return place;
}

// A rule with no seed takes one from its place, so it must be given that one before the places change.
static void pin_seeds(QdItem *ruleset)
{
    g_autoptr(QdItem) before = qd_item_copy(ruleset);
    g_autoptr(GArray) places = qd_ruleset_places(ruleset);
    size_t index = 0;
    for (guint i = 0; i < places->len; i++) {
        const QdRulePlace place = g_array_index(places, QdRulePlace, i);
        const QdRule *rule =
            place.rule != QD_NO_PLACE ? qd_ruleset_rule(qd_ruleset_of(before), index++) : NULL;
        if (rule != NULL && !qd_item_has(rule->item, &qd_prop_seed))
            qd_item_set_number(qd_ruleset_edit_at(ruleset, place), &qd_prop_seed, rule->seed);
    }
}

static int64_t free_seed(const QdItem *ruleset)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    QD_FOR_CHILDREN(group, ruleset, QD_GROUPS)
    {
        QD_FOR_CHILDREN(rule, group, QD_RULES)
        g_hash_table_add(taken, GINT_TO_POINTER(qd_item_number(rule, &qd_prop_seed) / QD_SEED_STEP));
    }
    int step = 1;
    while (g_hash_table_contains(taken, GINT_TO_POINTER(step)))
        step++;
    return (int64_t)step * QD_SEED_STEP;
}

static void insert_rule(QdItem *ruleset, QdRulePlace place, QdItem *rule)
{
    qd_item_set_number(rule, &qd_prop_seed, free_seed(ruleset));
    qd_item_insert_child(edit_group(ruleset, place.group), (size_t)place.rule, rule);
}

QdRulePlace qd_ruleset_add_group(QdItem *ruleset, QdRulePlace place, const char *name)
{
    const int32_t index = MAX(place.group, 0);
    qd_item_set_text(qd_item_insert_child(ruleset, child_index(ruleset, index), qd_item_new(QD_GROUPS)),
                     &qd_prop_name, name);
    return (QdRulePlace){index, QD_NO_PLACE};
}

QdRulePlace qd_ruleset_add_rule(QdItem *ruleset, QdRulePlace place, const char *key)
{
    pin_seeds(ruleset);
    if (group_at(ruleset, 0) == NULL)
        qd_ruleset_add_group(ruleset, QD_NOWHERE, C_("rules", "Rules"));
    place = (QdRulePlace){MAX(place.group, 0), MAX(place.rule, 0)};
    QdPattern pattern = {.side = 3};
    qd_pattern_set(&pattern, (QdPoint){0, 0}, key, false);
    g_autofree char *cells = qd_pattern_format(&pattern);
    QdItem *rule = qd_item_new(QD_RULES);
    qd_item_set_text(rule, &qd_prop_pattern, cells);
    qd_item_set_text(rule, &qd_prop_outside, QD_OUTSIDE_NEAREST);
    insert_rule(ruleset, place, rule);
    return place;
}

QdRulePlace qd_ruleset_duplicate(QdItem *ruleset, QdRulePlace place)
{
    pin_seeds(ruleset);
    const QdItem *original = qd_ruleset_at(ruleset, place);
    if (place.rule != QD_NO_PLACE) {
        insert_rule(ruleset, place, qd_item_copy(original));
        return place;
    }
    qd_item_clear_children(
        qd_item_insert_child(ruleset, child_index(ruleset, place.group), qd_item_copy(original)));
    for (size_t i = 0; i < qd_item_count_children(original); i++)
        insert_rule(ruleset, (QdRulePlace){place.group, (int32_t)i},
                    qd_item_copy(qd_item_children(original)[i]));
    return place;
}

QdRulePlace qd_ruleset_remove(QdItem *ruleset, QdRulePlace place)
{
    pin_seeds(ruleset);
    if (place.rule != QD_NO_PLACE) {
        qd_item_remove_child(edit_group(ruleset, place.group), (size_t)place.rule);
        return (QdRulePlace){place.group, MIN(place.rule, count_rules(ruleset, place.group) - 1)};
    }
    qd_item_remove_child(ruleset, child_index(ruleset, place.group));
    return (QdRulePlace){place.group - (group_at(ruleset, place.group) == NULL), QD_NO_PLACE};
}

static bool moves_within_group(const QdItem *ruleset, QdRulePlace place, int32_t step)
{
    return place.rule != QD_NO_PLACE && place.rule + step >= 0 &&
           place.rule + step < count_rules(ruleset, place.group);
}

bool qd_ruleset_can_move(const QdItem *ruleset, QdRulePlace place, int32_t step)
{
    return qd_ruleset_at(ruleset, place) != NULL &&
           (moves_within_group(ruleset, place, step) || group_at(ruleset, place.group + step) != NULL);
}

QdRulePlace qd_ruleset_move(QdItem *ruleset, QdRulePlace place, int32_t step)
{
    if (!qd_ruleset_can_move(ruleset, place, step))
        return place;
    pin_seeds(ruleset);
    QdRulePlace to = {place.group + step, QD_NO_PLACE};
    if (place.rule == QD_NO_PLACE) {
        qd_item_move_child(ruleset, child_index(ruleset, place.group), child_index(ruleset, to.group));
        return to;
    }
    if (moves_within_group(ruleset, place, step))
        to = (QdRulePlace){place.group, place.rule + step};
    else
        to.rule = step > 0 ? 0 : count_rules(ruleset, to.group);
    QdItem *rule = qd_item_ref(qd_ruleset_at(ruleset, place));
    qd_item_remove_child(edit_group(ruleset, place.group), (size_t)place.rule);
    qd_item_insert_child(edit_group(ruleset, to.group), (size_t)to.rule, rule);
    return to;
}

void qd_rule_refresh_opaque(QdItem *rule, bool (*is_opaque)(const QdLevel *level, uint32_t tile),
                            const QdLevel *level)
{
    g_autoptr(GArray) outputs = qd_outputs_parse(qd_item_text(rule, &qd_prop_outputs), NULL);
    g_autoptr(GArray) opaque = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const bool is_solid = qd_item_number(rule, &qd_prop_opacity) == qd_prop_opacity.max;
    for (guint i = 0; is_solid && outputs != NULL && i < outputs->len; i++) {
        const QdRuleOutput *output = &g_array_index(outputs, QdRuleOutput, i);
        const QdRect places = {0, 0, output->size.x, output->size.y};
        QD_FOR_CELLS(place, places) {
            const uint32_t tile = qd_tile_unturned(output->tiles[place.y][place.x]);
            if (tile != QD_NO_TILE && opaque->len < QD_LONGEST_TILE_LIST &&
                g_hash_table_add(seen, GUINT_TO_POINTER(tile)) && is_opaque(level, tile))
                g_array_append_val(opaque, tile);
        }
    }
    g_autofree char *text = qd_tile_list_format((const uint32_t *)opaque->data, opaque->len);
    qd_item_set_text(rule, &qd_prop_opaque, text);
}
