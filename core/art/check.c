#include "art/check.h"

#include "art/built-in.h"
#include "art/dressing.h"
#include "art/themes.h"
#include "base/i18n.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/references.h"

typedef struct {
    const QdLevel *level;
    QdProblems *problems;
    const QdItem *item;
    GHashTable *seen; ///< Each thing is told of once.
} Check;

static bool is_new(const Check *check, QdKind kind, const char *name)
{
    return g_hash_table_add(check->seen, g_strdup_printf("%d %s", kind, name));
}

static uint32_t check_tile(uint32_t cell, void *data)
{
    const Check *check = data;
    const uint32_t sheet = qd_tile_unpack(cell).sheet;
    if (sheet == 0 || qd_level_sheet(check->level, sheet) != NULL)
        return cell;
    g_autofree char *number = g_strdup_printf("%u", sheet);
    if (is_new(check, QD_SHEETS, number))
        qd_problems_warn(check->problems, check->item->line,
                         _("there is no sheet %u, so its tiles show as placeholders"), sheet);
    return cell;
}

static void warn_of_theme(const Check *check, const char *name, const char *quoted)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_ITEMS(QdItem, theme, check->level, QD_THEMES)
        g_ptr_array_add(names, (char *)qd_item_text(theme, &qd_prop_name));
    for (size_t i = 0; i < qd_game_count_themes(qd_level_schema(check->level)); i++)
        g_ptr_array_add(names, (char *)qd_game_theme_name(qd_level_schema(check->level), i));
    g_autofree char *fault =
        g_strdup_printf(_("there is no theme `%s`, so the game’s first one shows"), quoted);
    g_autofree char *message = qd_names_advise(names, name, fault);
    qd_problems_warn(check->problems, check->item->line, "%s", message);
}

static char *check_name(QdKind kind, const char *name, void *data)
{
    const Check *check = data;
    if (!is_new(check, kind, name))
        return NULL;
    g_autofree char *quoted = qd_text_excerpt(name);
    if (kind == QD_PICTURES)
        qd_level_check_reference(check->level, name, check->item->line, check->problems);
    else if (kind == QD_THEMES && qd_level_find_theme(check->level, name) == NULL)
        warn_of_theme(check, name, quoted);
    else if (kind == QD_RULESETS && qd_level_find_ruleset(check->level, name) == NULL)
        qd_problems_warn(check->problems, check->item->line,
                         _("there is no rule set `%s`, so it lays no tiles"), quoted);
    // What a project shares may be meant for blocks that only some of its levels have.
    else if (kind == QD_BLOCKS && !qd_item_is_shared(check->item) &&
             qd_level_find_block(check->level, name, NULL) == NULL)
        qd_problems_warn(check->problems, check->item->line,
                         _("the art names a block `%s`, which the level does not have"), quoted);
    return NULL;
}

static void check_keys(const Check *check, const QdItem *ruleset)
{
    const QdRuleset *compiled = qd_ruleset_of(ruleset);
    for (guint i = 0; i < compiled->rules->len; i++) {
        const QdRule *rule = qd_ruleset_rule(compiled, i);
        if (!rule->lacks_key)
            continue;
        g_autofree char *quoted = qd_text_excerpt(qd_item_text(ruleset, &qd_prop_name));
        qd_problems_warn(check->problems, rule->item->line,
                         _("rule %u of `%s` asks for a key that the rule set does not have"), i + 1, quoted);
    }
}

static void check_layers(const QdLevel *level, QdProblems *problems)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        g_autofree char *quoted =
            layer->is_over_limit ? qd_text_excerpt(qd_item_text(layer->item, &qd_prop_name)) : NULL;
        if (quoted != NULL)
            qd_problems_warn(problems, layer->cells != NULL ? layer->item->line : 0,
                             _("the rules of the layer `%s` are left out, since they are past the limit of "
                               "%d layers or %d rules"),
                             quoted, QD_MAX_AUTO_LAYERS, QD_MAX_RULES);
    }
}

void qd_level_check_art(const QdLevel *level, QdProblems *problems)
{
    if (!qd_problems_wants_warnings(problems))
        return;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Check check = {level, problems, NULL, seen};
    for (size_t n = 0; n < G_N_ELEMENTS(qd_art_kinds); n++) {
        QD_FOR_ITEMS(QdItem, item, level, qd_art_kinds[n]) {
            check.item = item;
            qd_art_visit(item, &(QdRewriter){check_tile, check_name, &check});
            if (item->kind == QD_RULESETS)
                check_keys(&check, item);
        }
    }
    check_layers(level, problems);
}
