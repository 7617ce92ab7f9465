// Each layout's rules are made at the sheet's top left. Where the rule set has a rule of the same shape, the
// distance between their tiles is a vote for the corner at which the layout lay.

#include "art/layout-recall.h"

#include "art/layout-rules.h"
#include "art/rules.h"
#include "level/sheets.h"

typedef struct {
    const QdLevel *level;
    const QdBlock *block;
    GHashTable *rules; ///< The rule set's, by their shapes.
    const QdSheet *sheet;
    QdPlacement placement;
    guint votes, n_rules; ///< Of the best layout so far.
} Recall;

static char *shape_of(const QdRule *rule)
{
    return g_strdup_printf("%d %s", (int)qd_item_number(rule->item, &qd_prop_part),
                           qd_item_text(rule->item, &qd_prop_pattern));
}

static QdTile first_tile(const QdRule *rule)
{
    return qd_tile_unpack(g_array_index(rule->outputs, QdRuleOutput, 0).tiles[0][0]);
}

static bool lies_on(const QdSheet *sheet, const QdPlacement *placement)
{
    const QdPoint size = qd_sheet_measure(sheet);
    return qd_rect_encloses((QdRect){0, 0, MIN(size.x, qd_sheet_columns(sheet)), size.y},
                            qd_placement_frame(placement));
}

static void try_layout(Recall *recall, const QdSheet *sheet, QdPlacement placement)
{
    if (!lies_on(sheet, &placement))
        return;
    g_autoptr(QdItem) item = qd_layout_make_rules(recall->level, sheet, &placement, recall->block);
    g_autoptr(GHashTable) corners = g_hash_table_new(NULL, NULL);
    const QdRuleset *made = qd_ruleset_of(item);
    const guint n_rules = made->rules->len;
    for (guint i = 0; i < n_rules; i++) {
        g_autofree char *shape = shape_of(qd_ruleset_rule(made, i));
        const QdRule *rule = g_hash_table_lookup(recall->rules, shape);
        const QdTile from = first_tile(qd_ruleset_rule(made, i));
        if (rule == NULL || first_tile(rule).sheet != from.sheet || first_tile(rule).number < from.number)
            continue;
        const int32_t corner = (int32_t)(first_tile(rule).number - from.number);
        const guint votes = GPOINTER_TO_UINT(g_hash_table_lookup(corners, GINT_TO_POINTER(corner))) + 1;
        g_hash_table_insert(corners, GINT_TO_POINTER(corner), GUINT_TO_POINTER(votes));
        placement.corner = (QdPoint){corner % qd_sheet_columns(sheet), corner / qd_sheet_columns(sheet)};
        // A larger layout holds the smaller ones.
        const bool is_better = votes > recall->votes || (votes == recall->votes && n_rules < recall->n_rules);
        if (2 * votes > n_rules && is_better && lies_on(sheet, &placement))
            *recall = (Recall){recall->level, recall->block, recall->rules, sheet, placement, votes, n_rules};
    }
}

const QdSheet *qd_layout_recall(const QdLevel *level, const QdItem *ruleset, const QdBlock *block,
                                QdPlacement *placement)
{
    g_autoptr(GHashTable) rules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool has_sheet[QD_MAX_SHEETS + 1] = {false};
    const QdRuleset *compiled = qd_ruleset_of(ruleset);
    for (guint i = 0; i < compiled->rules->len; i++) {
        const QdRule *rule = qd_ruleset_rule(compiled, i);
        if (!rule->is_active)
            continue;
        g_hash_table_insert(rules, shape_of(rule), (void *)rule);
        has_sheet[first_tile(rule).sheet] = true;
    }
    Recall recall = {level, block, rules};
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        if (!has_sheet[qd_item_number(&sheet->item, &qd_prop_sheet_number)])
            continue;
        for (const QdLayout *layout = qd_layouts; layout < qd_layouts + QD_LAYOUTS; layout++) {
            if (!qd_layout_suits(layout, level))
                continue;
            try_layout(&recall, sheet, (QdPlacement){layout});
            try_layout(&recall, sheet, (QdPlacement){layout, .has_gaps = true});
        }
    }
    if (recall.sheet != NULL)
        *placement = recall.placement;
    return recall.sheet;
}
