#include "opaque-check.h"

#include "base/i18n.h"
#include "base/text.h"
#include "cairo/tile-pixels.h"
#include "edit/rule-edits.h"
#include "level/art-properties.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/tile-lists.h"

// `known` gathers the tiles that were found opaque. A missing sheet is no reason to change a rule.
static bool is_out_of_date(const QdLevel *level, const QdItem *rule, GHashTable *known)
{
    if (rule->kind != QD_RULES || qd_item_number(rule, &qd_prop_stop))
        return false;
    g_autoptr(GArray) tiles = qd_tile_list_parse(qd_item_text(rule, &qd_prop_opaque));
    for (guint i = 0; tiles != NULL && i < tiles->len; i++) {
        const uint32_t tile = g_array_index(tiles, uint32_t, i);
        const QdSheet *sheet = qd_level_sheet(level, qd_tile_unpack(tile).sheet);
        if (sheet == NULL || !qd_picture_is_drawable(sheet) ||
            g_hash_table_contains(known, GUINT_TO_POINTER(tile)))
            continue;
        if (!qd_tile_is_opaque(level, tile))
            return true;
        g_hash_table_add(known, GUINT_TO_POINTER(tile));
    }
    return false;
}

// As QdRulePlace.
static GArray *find_out_of_date(const QdLevel *level, const QdItem *ruleset)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) places = qd_ruleset_places(ruleset);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(QdRulePlace));
    for (guint i = 0; i < places->len; i++) {
        const QdRulePlace place = g_array_index(places, QdRulePlace, i);
        if (is_out_of_date(level, qd_ruleset_at(ruleset, place), known))
            g_array_append_val(found, place);
    }
    return found;
}

static void update_rules(QdLevel *level, const QdProblem *problem)
{
    const ptrdiff_t index = qd_level_index_of(level, QD_RULESETS, problem->subject);
    if (index < 0)
        return;
    QdItem *ruleset = qd_level_edit(level, QD_RULESETS, (size_t)index);
    g_autoptr(GArray) places = find_out_of_date(level, ruleset);
    for (guint i = 0; i < places->len; i++)
        qd_rule_refresh_opaque(qd_ruleset_edit_at(ruleset, g_array_index(places, QdRulePlace, i)),
                               qd_tile_is_opaque, level);
}

void qd_level_check_opaque_tiles(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdItem, ruleset, level, QD_RULESETS) {
        g_autoptr(GArray) places = find_out_of_date(level, ruleset);
        if (places->len == 0)
            continue;
        g_autofree char *name = qd_text_excerpt(qd_item_text(ruleset, &qd_prop_name));
        QdProblem *problem = qd_problems_warn(
            problems, ruleset->line,
            _("the rule set `%s` lays nothing under some tiles that are no longer opaque"), name);
        problem->subject = ruleset->key;
        problem->fix = update_rules;
        problem->fix_label = _("Update the Rules");
    }
}
