#include "art-support.h"
#include "art/bake.h"
#include "level/name-list.h"

#define WALL_KEY "<key symbol='W' blocks='wall'/>"

static QdLevel *with_rules(const char *rows, const char *rules)
{
    g_autofree char *rest = g_strdup_printf("<rulesets><ruleset name='r' covers='wall'>" WALL_KEY
                                            "<group>%s</group></ruleset></rulesets>"
                                            "<layers><layer name='Auto' rules='r'/></layers>",
                                            rules);
    return make_level("blast", rows, rest);
}

static void check(const char *rows, const char *rules, const char *expected)
{
    g_autoptr(QdLevel) level = with_rules(rows, rules);
    g_autofree char *laid = laid_text(level, 0);
    assert_string_equal(laid, expected);
}

TEST(a_pattern_asks_for_blocks_or_forbids_them)
{
    check(".#x. ....", "<rule pattern='. . . / !W W * / . . .' tiles='1:1'/>", "1,0=1:1");
    check(".#x. ....", "<rule pattern='. * . / . !* . / . . .' tiles='1:1'/>", "1,1=1:1 2,1=1:1");
    check("#", "<rule pattern='Z' tiles='1:1'/><rule pattern='!Z' tiles='1:2'/>", "0,0=1:2");
}

TEST(the_outside_fails_a_rule_or_counts_as_what_it_says)
{
    check("#.", "<rule pattern='. W . / . . . / . . .' tiles='1:1'/>", "");
    check("#.", "<rule pattern='. W . / . . . / . . .' outside='W' tiles='1:1'/>", "0,0=1:1 1,0=1:1");
    check("#.", "<rule pattern='. W . / . . . / . . .' outside='=' tiles='1:1'/>", "0,0=1:1");
    check("#.", "<rule pattern='. !* . / . W . / . . .' outside='.' tiles='1:1'/>", "0,0=1:1");
}

TEST(the_first_rule_is_on_top_and_may_end_the_cell)
{
    check("#", "<rule tiles='1:1'/><rule tiles='1:2'/>", "0,0=1:1");
    check("#", "<rule tiles='1:1' stop='false'/><rule tiles='1:2'/>", "0,0=1:2 0,0=1:1");
    check("#", "<rule tiles='1:1' stop='false' opaque='1:1'/><rule tiles='1:2'/>", "0,0=1:1");
    check("#", "<rule tiles='1:1' stop='false' opaque='1:1' offset-x='2'/><rule tiles='1:2'/>",
          "0,0=1:2 0,0+2,0=1:1");
    check("#", "<rule tiles='1:1' active='false'/><rule tiles='1:2'/>", "0,0=1:2");
}

TEST(mirrors_and_turns_turn_the_pattern_and_the_tile_alike)
{
    const char *cross = "... .#. ...";
    check(cross, "<rule pattern='. . . / . . W / . . .' tiles='1:1' mirror-x='true' outside='.'/>",
          "0,1=1:1 2,1=1:1h");
    check(cross, "<rule pattern='. . . / . . . / . W .' tiles='1:1' turns='true' outside='.'/>",
          "1,0=1:1 0,1=1:1dv 2,1=1:1dh 1,2=1:1hv");
    check(cross,
          "<rule pattern='. . . / . . . / . W .' tiles='1:1' offset-y='3' mirror-y='true' outside='.'/>",
          "1,0+0,3=1:1 1,2+0,-3=1:1v");
}

TEST(a_stamp_lies_with_its_pivot_on_the_cell)
{
    check("... .#.", "<rule pattern='W' tiles='1:1+1:2/.+1:4' pivot-x='50' pivot-y='100'/>",
          "1,1+-8,-16=1:1 1,1+8,-16=1:2 1,1+8,0=1:4");
}

TEST(a_quarter_ends_only_itself)
{
    const char *rules = "<rule pattern='. . . / !W W . / . . .' part='each' tiles='1:1' outside='.'/><rule "
                        "pattern='W' part='each' tiles='1:2'/>";
    check("#", rules, "0,0=1:1");
    check("##", rules, "0,0=1:2/2 0,0=1:2/4 1,0=1:2/1 1,0=1:2/3 0,0=1:1/1 0,0=1:1/3 1,0=1:1/2 1,0=1:1/4");
}

TEST(filters_keep_to_every_so_many_cells)
{
    check("..... .....", "<rule tiles='1:1' every-x='3' first-x='1' every-y='2'/>", "1,0=1:1 4,0=1:1");
    check("... ...", "<rule tiles='1:1' every-x='2' checker='rows'/>", "0,0=1:1 2,0=1:1 1,1=1:1");
}

static double share_of(const char *rules, uint32_t number, double *changes)
{
    g_autoptr(QdLevel) level = with_rules(".", rules);
    qd_level_reframe(level, (QdRect){0, 0, 200, 200});
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_level_bounds(level), false);
    const GArray *laid = own_art_layer(dressing, 0)->laid;
    double count = 0;
    *changes = 0;
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        count += qd_tile_unpack(tile->tile).number == number;
        *changes += i > 0 && tile[-1].cell.x != tile->cell.x - 1;
    }
    *changes /= 40000;
    return count / 40000;
}

TEST(chance_weights_and_noise_fall_as_often_as_they_say)
{
    double gaps = 0;
    assert_float_equal(share_of("<rule tiles='1:1' chance='30'/>", 1, &gaps), 0.3, 0.02);
    assert_float_equal(gaps, 0.21, 0.02);
    assert_float_equal(share_of("<rule tiles='1:1*3 1:2'/>", 1, &gaps), 0.75, 0.02);
    assert_float_equal(share_of("<rule tiles='1:1' noise='8'/>", 1, &gaps), 0.5, 0.06);
    assert_true(gaps < 0.07);
}

TEST(a_group_is_on_off_or_chosen_and_a_placed_tile_wins)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "..",
                   "<rulesets><ruleset name='r'><group use='off' name='a'><rule tiles='1:1'/></group><group "
                   "use='chosen' name='snow, deep'><rule tiles='1:2'/></group><group><rule "
                   "tiles='1:3'/></group></ruleset></rulesets>"
                   "<layers><layer rules='r'/><layer rules='r' groups='a, Snow\\, deep'><row>. "
                   "5</row></layer></layers>");
    g_autofree char *plain = laid_text(level, 0);
    g_autofree char *chosen = laid_text(level, 1);
    assert_string_equal(plain, "0,0=1:3 1,0=1:3");
    assert_string_equal(chosen, "0,0=1:2");
}

TEST(a_block_is_covered_only_where_a_tile_was_laid)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "#aq x..",
                   "<blocks><block symbol='a' name='plain' like='wall'/><block symbol='q' name='red' "
                   "like='wall' tint='#ff0000'/></blocks>"
                   "<rulesets><ruleset name='r' covers='wall*'><group><rule pattern='*' "
                   "tiles='1:1'/></group></ruleset></rulesets><layers><layer rules='r'/></layers>");
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_level_bounds(level), false);
    assert_memory_equal(dressing->covered, ((uint8_t[]){1, 1, 0, 0, 0, 0}), 6);
    g_autoptr(QdLevel) partly = with_rules("##", "<rule pattern='W' tiles='1:1' every-x='2'/>");
    g_autoptr(QdDressing) half = qd_dressing_new(partly, NULL, qd_level_bounds(partly), false);
    assert_memory_equal(half->covered, ((uint8_t[]){1, 0}), 2);
}

TEST(a_level_that_dresses_a_block_leaves_the_themes_layer_for_it_out)
{
    static const char *const LAYERS[] = {"<layer name='own'/>", "<layer name='own' covers='wall'/>"};
    static const char *const ORDERS[] = {"ground own walls snow", "ground own snow"};
    for (size_t i = 0; i < G_N_ELEMENTS(LAYERS); i++) {
        g_autofree char *rest = g_strdup_printf(
            "<settings theme='t'/><themes><theme name='t'><layer name='snow' depth='front'/><layer "
            "name='walls' covers='wall*'/><layer name='ground'/></theme></themes><layers>%s</layers>",
            LAYERS[i]);
        g_autoptr(QdLevel) level = make_level("blast", "#", rest);
        g_autoptr(GArray) layers = qd_level_art_layers(level, false);
        g_autoptr(GString) order = g_string_new(NULL);
        for (guint n = 0; n < layers->len; n++)
            g_string_append_printf(order, n > 0 ? " %s" : "%s",
                                   qd_item_text(g_array_index(layers, QdArtLayer, n).item, &qd_prop_name));
        assert_string_equal(order->str, ORDERS[i]);
    }
}

static GArray *tiles_from(const QdLevel *level, QdRect asked, QdRect kept)
{
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, asked, false);
    const GArray *laid = own_art_layer(dressing, 0)->laid;
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        if (qd_rect_contains(kept, tile->cell))
            g_array_append_vals(tiles,
                                ((int32_t[]){(int32_t)tile->tile, tile->cell.x, tile->cell.y, tile->offset.x,
                                             tile->offset.y, tile->rule, tile->part}),
                                7);
    }
    return tiles;
}

TEST(some_cells_get_what_they_would_among_all_and_a_saved_level_the_same)
{
    QdRandom random = qd_random_new(21, 0);
    for (int round = 0; round < rounds(60); round++) {
        g_autoptr(QdLevel) level = random_auto_level(&random, "blast", (QdPoint){17, 13}, 12);
        g_autofree char *text = level_text(level);
        g_autoptr(QdLevel) saved = parse_level(text);
        const QdRect some = {random_between(&random, -2, 15), random_between(&random, -2, 11),
                             random_between(&random, 1, 6), random_between(&random, 1, 6)};
        g_autoptr(GArray) alone = tiles_from(level, some, some);
        g_autoptr(GArray) among = tiles_from(saved, qd_level_bounds(level), some);
        assert_int_equal(alone->len, among->len);
        assert_memory_equal(alone->data, among->data, alone->len * sizeof(int32_t));
    }
}

TEST(simple_rules_bake_into_the_layer_itself)
{
    g_autoptr(QdLevel) level = with_rules("#.#", "<rule pattern='W' tiles='1:7'/>");
    qd_grid_set(qd_level_edit_grid(level, 0), (QdPoint){2, 0}, qd_tile_pack((QdTile){1, 9}));
    assert_true(qd_layer_bake(level, 0, NULL));
    assert_level_has(level, "<layers>\n    <layer name=\"Auto\" covers=\"wall\">\n      <row>1:7 . "
                            "1:9</row>\n    </layer>\n  </layers>");
    g_autoptr(GError) error = NULL;
    assert_false(qd_layer_bake(level, 0, &error));
    assert_contains(error->message, "nothing to bake");
}

TEST(names_in_a_list_keep_their_commas_and_stars)
{
    g_autoptr(GArray) names = qd_name_list_parse(" slow crate* ,a\\,b\\*\\\\,, *");
    g_autofree char *text = qd_name_list_format(names);
    assert_int_equal(names->len, 3);
    assert_string_equal(g_array_index(names, QdListedName, 1).name, "a,b*\\");
    assert_string_equal(text, "slow crate*, a\\,b\\*\\\\, *");
}

TEST(baking_is_refused_when_the_rules_would_lay_or_test_too_much)
{
    static const char ROW[] = "1+1+1+1+1+1+1+1/";
    g_autoptr(GString) slow = g_string_new(NULL);
    for (int i = 0; i < 1000; i++)
        g_string_append(slow, "<rule pattern='* * * / * * * / * * *' turns='true' tiles='1'/>");
    g_autofree char *thick =
        g_strdup_printf("<rule tiles='%s%s%s%s%s%s%s1'/>", ROW, ROW, ROW, ROW, ROW, ROW, ROW);
    const char *const rules[] = {slow->str, thick};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *rest = g_strdup_printf(
            "<rulesets><ruleset name='r'><group>%s</group></ruleset></rulesets><layers><layer "
            "rules='r'/></layers>",
            rules[i]);
        g_autoptr(QdLevel) level = make_level("blast", ".", rest);
        qd_level_reframe(level, (QdRect){0, 0, 400, 400});
        g_autoptr(GError) error = NULL;
        assert_false(qd_layer_bake(level, 0, &error));
        assert_contains(error->message, "too many rules or automatic tiles");
    }
}

RUN_TESTS(CASE(a_pattern_asks_for_blocks_or_forbids_them),
          CASE(the_outside_fails_a_rule_or_counts_as_what_it_says),
          CASE(the_first_rule_is_on_top_and_may_end_the_cell),
          CASE(mirrors_and_turns_turn_the_pattern_and_the_tile_alike),
          CASE(a_stamp_lies_with_its_pivot_on_the_cell), CASE(a_quarter_ends_only_itself),
          CASE(filters_keep_to_every_so_many_cells), CASE(chance_weights_and_noise_fall_as_often_as_they_say),
          CASE(a_group_is_on_off_or_chosen_and_a_placed_tile_wins),
          CASE(a_block_is_covered_only_where_a_tile_was_laid),
          CASE(a_level_that_dresses_a_block_leaves_the_themes_layer_for_it_out),
          CASE(some_cells_get_what_they_would_among_all_and_a_saved_level_the_same),
          CASE(simple_rules_bake_into_the_layer_itself), CASE(names_in_a_list_keep_their_commas_and_stars),
          CASE(baking_is_refused_when_the_rules_would_lay_or_test_too_much))
