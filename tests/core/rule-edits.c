#include "edit/rule-edits.h"
#include "art/themes.h"
#include "art/tracing.h"
#include "base/intern.h"
#include "edit/covering.h"
#include "edit/dress-project.h"
#include "edit/new-project.h"
#include "edit/rule-keys.h"
#include "level/children.h"
#include "project-support.h"

#define RULES                                                                                                \
    "<rulesets><ruleset name='rock' covers='wall*'><key symbol='W' blocks='wall*'/>"                         \
    "<group name='a'><rule name='top' pattern='. !W . / . W . / . . .' tiles='1' stop='false'/>"             \
    "<rule name='fill' pattern='W' tiles='2 3'/></group><group name='empty'/>"                               \
    "<group name='b'><rule name='late' pattern='W' tiles='4'/></group></ruleset></rulesets>"                 \
    "<layers><layer name='Rock' rules='rock'/></layers>"

static QdLevel *rocky_level(void)
{
    return make_level("blast", "... .#. .#.", RULES);
}

static void assert_order(const QdItem *ruleset, const char *expected)
{
    g_autoptr(GArray) places = qd_ruleset_places(ruleset);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < places->len; i++) {
        const QdItem *item = qd_ruleset_at(ruleset, g_array_index(places, QdRulePlace, i));
        g_string_append_printf(names, item->kind == QD_GROUPS ? "[%s]" : "%s;",
                               qd_item_text(item, &qd_prop_name));
    }
    assert_string_equal(names->str, expected);
}

TEST(a_rule_moves_through_its_group_and_into_the_next)
{
    g_autoptr(QdLevel) level = rocky_level();
    g_autoptr(QdLevel) before = qd_level_copy(level);
    QdItem *ruleset = qd_rulesets_edit(level, "rock");
    QdRulePlace place = {0, 0};
    assert_false(qd_ruleset_can_move(ruleset, place, -1));
    place = qd_ruleset_move(ruleset, place, 1);
    assert_order(ruleset, "[a]fill;top;[empty][b]late;");
    place = qd_ruleset_move(ruleset, place, 1);
    assert_order(ruleset, "[a]fill;[empty]top;[b]late;");
    qd_ruleset_move(ruleset, (QdRulePlace){place.group, QD_NO_PLACE}, -1);
    assert_order(ruleset, "[empty]top;[a]fill;[b]late;");
    assert_order(qd_level_find_ruleset(before, "rock"), "[a]top;fill;[empty][b]late;");
}

// By the name of each rule that has one.
static void check_seeds(const QdItem *ruleset, GHashTable *known)
{
    const QdRuleset *compiled = qd_ruleset_of(ruleset);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < compiled->rules->len; i++) {
        const QdRule *rule = qd_ruleset_rule(compiled, i);
        const char *name = qd_intern(qd_item_text(rule->item, &qd_prop_name));
        assert_true(g_hash_table_add(taken, GINT_TO_POINTER(rule->seed)));
        assert_ptr_equal(qd_ruleset_at(ruleset, qd_ruleset_place_of(ruleset, rule)), rule->item);
        if (*name != '\0' && !g_hash_table_contains(known, name))
            g_hash_table_insert(known, (char *)name, GINT_TO_POINTER(rule->seed));
        if (*name != '\0')
            assert_int_equal(GPOINTER_TO_INT(g_hash_table_lookup(known, name)), rule->seed);
    }
}

static QdRulePlace duplicate_unnamed(QdItem *ruleset, QdRulePlace original)
{
    const QdRulePlace place = qd_ruleset_duplicate(ruleset, original);
    QdItem *copy = qd_ruleset_edit_at(ruleset, place);
    qd_item_unset(copy, &qd_prop_name);
    for (size_t i = 0; i < qd_item_count_children(copy); i++)
        qd_item_unset(qd_item_edit_child(copy, i), &qd_prop_name);
    return place;
}

static QdRulePlace edit_at_random(QdItem *ruleset, QdRandom *random)
{
    g_autoptr(GArray) places = qd_ruleset_places(ruleset);
    if (places->len == 0)
        return qd_ruleset_add_rule(ruleset, QD_NOWHERE, "W");
    const QdRulePlace place =
        g_array_index(places, QdRulePlace, qd_random_below(random, (int32_t)places->len));
    switch (qd_random_below(random, 6)) {
    case 0:
        return qd_ruleset_add_rule(ruleset, place, "W");
    case 1:
        return qd_ruleset_add_group(ruleset, place, "new");
    case 2:
        return duplicate_unnamed(ruleset, place);
    case 3:
        return qd_ruleset_remove(ruleset, place);
    default:
        return qd_ruleset_move(ruleset, place, 2 * qd_random_below(random, 2) - 1);
    }
}

TEST(no_edit_changes_a_rule_s_seed_or_gives_two_rules_one)
{
    QdRandom random = qd_random_new(3, 0);
    for (int round = 0; round < rounds(60); round++) {
        g_autoptr(QdLevel) level = rocky_level();
        g_autoptr(GHashTable) seeds = g_hash_table_new(NULL, NULL);
        check_seeds(qd_level_find_ruleset(level, "rock"), seeds);
        for (int step = 0; step < 12; step++) {
            g_autoptr(QdLevel) snapshot = qd_level_copy(level);
            g_autofree char *before = level_text(snapshot);
            QdItem *ruleset = qd_rulesets_edit(level, "rock");
            const QdRulePlace place = edit_at_random(ruleset, &random);
            assert_true(qd_ruleset_at(ruleset, place) != NULL ||
                        qd_item_count_inside(ruleset, QD_GROUPS) == 0);
            check_seeds(ruleset, seeds);
            g_autofree char *after = level_text(snapshot);
            assert_string_equal(after, before);
        }
        g_autofree char *text = level_text(level);
        g_autoptr(QdLevel) again = parse_level(text);
        assert_true(qd_level_equal(again, level));
    }
}

TEST(a_built_in_rule_set_is_copied_once_and_then_wins)
{
    g_autoptr(QdLevel) level = make_level("blast", "...", "");
    g_autoptr(GPtrArray) names = qd_rulesets_list(level);
    assert_true(names->len > 0);
    const QdItem *original = qd_level_find_ruleset(level, names->pdata[0]);
    const size_t count = qd_item_count_inside(original, QD_RULES);
    qd_ruleset_add_rule(qd_rulesets_edit(level, names->pdata[0]), QD_NOWHERE, "*");
    qd_ruleset_add_rule(qd_rulesets_edit(level, names->pdata[0]), QD_NOWHERE, "*");
    assert_int_equal(qd_level_count(level, QD_RULESETS), 1);
    assert_int_equal(qd_item_count_inside(qd_level_find_ruleset(level, names->pdata[0]), QD_RULES),
                     count + 2);
    assert_int_equal(qd_item_count_inside(original, QD_RULES), count);
    g_autoptr(GPtrArray) later = qd_rulesets_list(level);
    assert_int_equal(later->len, names->len);
    assert_null(qd_rulesets_edit(level, "no such"));
}

static ptrdiff_t dress(QdLevel *level, gunichar symbol, GError **error)
{
    const QdBlock *block = qd_level_block(level, symbol);
    g_autofree char *covers = qd_block_list_of(block);
    QdItem *ruleset = qd_item_new(QD_RULESETS);
    qd_item_set_text(ruleset, &qd_prop_covers, covers);
    return qd_rulesets_dress(level, block, ruleset, true, error);
}

TEST(dressing_a_block_again_replaces_its_rules)
{
    g_autoptr(QdLevel) level = rocky_level();
    assert_int_equal(dress(level, QD_WALL, NULL), 0);
    assert_order(qd_level_find_ruleset(level, "rock"), "");
    assert_int_equal(dress(level, QD_CRUMBLING, NULL), 1);
    assert_int_equal(dress(level, QD_EMPTY, NULL), 0);
    assert_int_equal(dress(level, QD_CRUMBLING, NULL), 2);
    assert_int_equal(qd_level_count(level, QD_RULESETS), 3);
    assert_int_equal(qd_level_count(level, QD_LAYERS), 3);
}

TEST(dressing_fails_in_a_level_that_is_full)
{
    g_autoptr(QdLevel) level = make_level("blast", "...", "");
    while (qd_level_room(level, QD_RULESETS) > 0)
        qd_rulesets_add(level, "rules");
    g_autoptr(GError) error = NULL;
    assert_int_equal(dress(level, QD_WALL, &error), -1);
    assert_contains(error->message, "no room");
    assert_int_equal(qd_level_count(level, QD_LAYERS), 0);
}

static size_t dress_walls(QdDocument *document, int64_t grid, bool everywhere)
{
    QdItem *ruleset = qd_item_new(QD_RULESETS);
    qd_item_set_text(ruleset, &qd_prop_covers, "wall*");
    qd_item_set_number(ruleset, &qd_prop_grid, grid);
    return qd_document_dress(document, QD_WALL, ruleset, everywhere);
}

// Each level's, or 0 where the walls are not dressed.
static void assert_grids(const QdProject *project, const char *expected)
{
    g_autoptr(GString) grids = g_string_new(NULL);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdLevel *level = level_at(project, i);
        const QdItem *ruleset = qd_rulesets_find_dress(level, qd_level_block(level, QD_WALL));
        g_string_append_printf(grids, "%d ",
                               ruleset != NULL ? (int)qd_item_number(ruleset, &qd_prop_grid) : 0);
    }
    assert_string_equal(g_strchomp(grids->str), expected);
}

static void assert_grids_with_new_level(QdDocument *document, const char *expected)
{
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    g_autoptr(QdLevel) level = make_level("blast", "#.", "");
    assert_int_not_equal(qd_project_add_new(project, qd_project_length(project), level, NULL, NULL), 0);
    assert_grids(project, expected);
}

TEST(a_project_is_dressed_in_one_step_but_for_levels_with_other_tiles)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", "", "#.", "", "#.", "", "#.", RULES, "#.",
                  "<layers><layer covers='wall'/></layers>", "#.",
                  "<rulesets><ruleset name='Wall'/></rulesets>", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    assert_int_equal(dress_walls(document, 2, true), 2);
    assert_grids(qd_document_project(document), "2 2 16 0 0");
    assert_grids_with_new_level(document, "2 2 16 0 0 0");
    assert_int_equal(dress_walls(document, 4, true), 2);
    assert_int_equal(dress_walls(document, 6, false), 1);
    assert_grids(qd_document_project(document), "6 4 16 0 0");
    assert_int_equal(qd_document_position(document), 3);
    qd_document_go_to(document, 0);
    assert_grids(qd_document_project(document), "0 0 16 0 0");
}

TEST(a_new_level_is_dressed_as_all_the_others_are)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", "", "#.", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    dress_walls(document, 2, false);
    assert_grids_with_new_level(document, "2 0");
    dress_walls(document, 2, true);
    assert_grids_with_new_level(document, "2 2");
}

static const QdBlock *hider_of(const QdLevel *level, const char *pattern)
{
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    QdItem *ruleset = qd_rulesets_edit(copy, "rock");
    QdItem *rule = qd_ruleset_edit_at(ruleset, (QdRulePlace){0, 0});
    qd_item_set_text(rule, &qd_prop_pattern, pattern);
    const QdItem *layer = NULL;
    const QdBlock *block = qd_rule_find_hider(copy, ruleset, rule, &layer);
    return block != NULL ? qd_level_block(level, block->symbol) : NULL;
}

TEST(a_rule_is_hidden_by_a_block_that_no_layer_covers)
{
    g_autoptr(QdLevel) level = rocky_level();
    assert_null(hider_of(level, "*"));
    qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){0, 0}, QD_CRUMBLING);
    assert_ptr_equal(hider_of(level, "*"), qd_level_block(level, QD_CRUMBLING));
    assert_null(hider_of(level, "W"));
    assert_null(hider_of(level, "!W"));
    qd_item_set_number(qd_level_edit(level, QD_LAYERS, 0), &qd_prop_depth, QD_IN_FRONT);
    assert_null(hider_of(level, "*"));
}

static bool is_odd(const QdLevel *level, uint32_t tile)
{
    return qd_tile_unpack(tile).number % 2 == 1;
}

TEST(the_opaque_list_follows_the_tiles_and_the_opacity)
{
    g_autoptr(QdItem) rule = qd_item_new(QD_RULES);
    qd_item_set_text(rule, &qd_prop_outputs, "1:1h*2 1:2+1:3/.+1:1");
    qd_rule_refresh_opaque(rule, is_odd, NULL);
    assert_string_equal(qd_item_text(rule, &qd_prop_opaque), "1:1 1:3");
    qd_item_set_number(rule, &qd_prop_opacity, 99);
    qd_rule_refresh_opaque(rule, is_odd, NULL);
    assert_false(qd_item_has(rule, &qd_prop_opaque));
}

TEST(keys_get_free_symbols_up_to_the_limit)
{
    g_autoptr(QdLevel) level = rocky_level();
    QdItem *ruleset = qd_rulesets_edit(level, "rock");
    assert_ptr_equal(qd_ruleset_key_of_block(ruleset, qd_level_block(level, QD_WALL)),
                     qd_ruleset_key(ruleset, "W"));
    assert_null(qd_ruleset_key_of_block(ruleset, qd_level_block(level, QD_EMPTY)));
    assert_true(qd_ruleset_uses_key(ruleset, "W"));
    assert_string_equal(qd_item_text(qd_ruleset_add_key(ruleset, "water"), &qd_prop_symbol), "A");
    assert_false(qd_ruleset_uses_key(ruleset, "A"));
    while (qd_ruleset_add_key(ruleset, "") != NULL)
        continue;
    assert_int_equal(qd_ruleset_of(ruleset)->keys->len, QD_MAX_KEYS);
}

TEST(a_star_gives_way_when_one_of_its_blocks_is_taken_out)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "...", "<blocks><block symbol='m' name='Moss, wet' like='wall'/></blocks>");
    const QdBlock *wall = qd_level_block(level, QD_WALL);
    g_autofree char *with = qd_block_list_with(level, "gone", wall, true);
    assert_string_equal(with, "gone, wall*");
    g_autofree char *without = qd_block_list_with(level, with, wall, false);
    assert_string_equal(without, "gone, Moss\\, wet");
    assert_ptr_equal(qd_block_list_first(level, without), qd_level_block(level, 'm'));
}

TEST(a_cell_leads_to_its_rules_and_a_rule_to_its_cells)
{
    g_autoptr(QdLevel) level = rocky_level();
    const QdItem *ruleset = qd_level_find_ruleset(level, "rock");
    g_autoptr(GArray) traced = qd_level_trace_cell(level, (QdPoint){1, 1});
    assert_true(traced->len >= 2);
    for (int32_t i = 0; i < 2; i++)
        assert_ptr_equal(g_array_index(traced, QdTracedTile, i).rule->item,
                         qd_ruleset_at(ruleset, (QdRulePlace){0, i}));
    const QdRect column = {1, 0, 1, 3};
    g_autofree uint8_t *top =
        qd_level_trace_rule(level, ruleset, qd_ruleset_at(ruleset, (QdRulePlace){0, 0}), column);
    assert_memory_equal(top, ((uint8_t[]){QD_RULE_MISSES, QD_RULE_LAYS, QD_RULE_MISSES}), 3);
    g_autofree uint8_t *late =
        qd_level_trace_rule(level, ruleset, qd_ruleset_at(ruleset, (QdRulePlace){2, 0}), column);
    assert_memory_equal(late, ((uint8_t[]){QD_RULE_MISSES, QD_RULE_MATCHES, QD_RULE_MATCHES}), 3);
}

RUN_TESTS(CASE(a_rule_moves_through_its_group_and_into_the_next),
          CASE(no_edit_changes_a_rule_s_seed_or_gives_two_rules_one),
          CASE(a_built_in_rule_set_is_copied_once_and_then_wins),
          CASE(dressing_a_block_again_replaces_its_rules), CASE(dressing_fails_in_a_level_that_is_full),
          CASE(a_project_is_dressed_in_one_step_but_for_levels_with_other_tiles),
          CASE(a_new_level_is_dressed_as_all_the_others_are),
          CASE(a_rule_is_hidden_by_a_block_that_no_layer_covers),
          CASE(the_opaque_list_follows_the_tiles_and_the_opacity),
          CASE(keys_get_free_symbols_up_to_the_limit),
          CASE(a_star_gives_way_when_one_of_its_blocks_is_taken_out),
          CASE(a_cell_leads_to_its_rules_and_a_rule_to_its_cells))
