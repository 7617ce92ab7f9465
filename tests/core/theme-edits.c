#include "edit/theme-edits.h"
#include "art/built-in.h"
#include "art/dressing.h"
#include "art/themes.h"
#include "edit/new-project.h"
#include "edit/theme-choice.h"
#include "level/children.h"
#include "project-support.h"

#define WALL ((QdThemeTarget){&qd_prop_block, "wall"})
#define TILE(number) ((QdArtwork){.tile = qd_tile_pack((QdTile){0, number})})
#define FROST "<settings theme='frost'/>"
#define RULES                                                                                                \
    "<rulesets><ruleset name='rock' covers='wall, crumbling'><key symbol='W' blocks='wall, crumbling'/>"     \
    "<group><rule pattern='W' tiles='1'/></group></ruleset>"                                                 \
    "<ruleset name='ground'><key symbol='W' blocks='wall'/><group>"                                          \
    "<rule pattern='. . . / W !W . / . . .' tiles='2' stop='false'/><rule "                                  \
    "tiles='3'/></group></ruleset></rulesets>"
#define CAVE                                                                                                 \
    "<settings theme='cave'/>" RULES                                                                         \
    "<themes><theme name='cave'><layer rules='ground'/><layer name='Rock' rules='rock'/></theme></themes>"

static QdDocument *open_level(const char *game, const char *rows, const char *rest)
{
    g_autoptr(QdLevel) level = make_level(game, rows, rest);
    return qd_document_new(level);
}

static QdDocument *open_project(const Folder *folder)
{
    g_autoptr(QdProjectFiles) files = read_project(folder);
    return qd_document_new_project(files->project, 0);
}

static const char *theme_name(const QdLevel *level)
{
    return qd_item_text(qd_level_theme(level), &qd_prop_name);
}

static const char *theme_at(QdDocument *document, size_t index)
{
    return theme_name(level_at(qd_document_project(document), index));
}

static void skin(QdDocument *document, QdThemeTarget target, QdArtwork art)
{
    qd_theme_set_skin(qd_theme_begin(document), qd_level_schema(qd_document_committed(document)), target,
                      art);
    assert_true(qd_theme_commit(document, "skin", NULL));
}

// Each tile that rules lay in the first row, as its column and its number.
static void assert_laid(QdDocument *document, const char *expected)
{
    const QdLevel *level = qd_document_level(document);
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_level_bounds(level), false);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint n = 0; n < dressing->layers->len; n++) {
        const GArray *laid = g_array_index(dressing->layers, QdArtLayer, n).laid;
        for (guint i = 0; laid != NULL && i < laid->len; i++) {
            const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
            g_string_append_printf(found, "%d=%u ", tile->cell.x, qd_tile_unpack(tile->tile).number);
        }
    }
    assert_string_equal(g_strchomp(found->str), expected);
}

TEST(the_first_edit_of_a_built_in_theme_copies_it_in_the_same_step)
{
    g_autoptr(QdDocument) document = open_level("blast", "#.", FROST);
    skin(document, WALL, TILE(1));
    skin(document, WALL, TILE(2));
    const QdLevel *level = qd_document_level(document);
    assert_string_equal(theme_name(level), "Frost copy");
    assert_int_equal(qd_level_count(level, QD_THEMES), 1);
    assert_level_has(level, "<skin block=\"wall\" tile=\"2\"/>");
    g_autoptr(GPtrArray) themes = qd_themes_list(level);
    assert_int_equal(themes->len, qd_game_count_themes(qd_level_schema(level)) + 1);
    qd_document_undo(document);
    qd_document_undo(document);
    assert_string_equal(theme_name(qd_document_level(document)), "frost");
    assert_false(qd_document_is_modified(document));
}

TEST(new_themes_get_free_names)
{
    g_autoptr(QdDocument) document = open_level("woods", "..", "");
    assert_true(qd_theme_add_new(document) && qd_theme_add_new(document));
    assert_string_equal(theme_name(qd_document_level(document)), "My theme 2");
    assert_true(qd_theme_duplicate(document));
    assert_string_equal(theme_name(qd_document_level(document)), "My theme 2 copy");
}

TEST(a_level_leaves_its_projects_theme_and_comes_back)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", FROST, "..", "", "..", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    qd_theme_choose(document, "foundry");
    assert_false(qd_level_follows_project_theme(qd_document_level(document)));
    assert_string_equal(theme_at(document, 0), "foundry");
    assert_string_equal(theme_at(document, 1), "frost");
    qd_theme_choose(document, "frost");
    assert_true(qd_level_follows_project_theme(qd_document_level(document)));
    assert_string_equal(qd_project_theme_name(qd_document_project(document)), "frost");

    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    g_autoptr(QdLevel) added = make_level("blast", "..", "<settings theme='foundry'/>");
    assert_int_not_equal(qd_project_add_new(project, 2, added, NULL, NULL), 0);
    assert_string_equal(theme_name(level_at(project, 2)), "foundry");
}

TEST(a_levels_own_theme_is_used_for_every_level)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", "", "#.", CAVE, "#.", FROST, NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    assert_true(qd_theme_use_everywhere(document, NULL));
    assert_string_equal(theme_at(document, 1), "cave");
    assert_non_null(qd_level_find_ruleset(level_at(qd_document_project(document), 1), "rock"));
    assert_true(qd_level_follows_project_theme(qd_document_level(document)));
    assert_int_equal(qd_document_length(document), 2);
}

TEST(the_copy_of_a_projects_choice_is_the_projects)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", FROST, "#.",
                  "<pictures><picture name='moss' colours='#00ff00'><row>0</row></picture></pictures>", "#.",
                  "", "#.", "<settings theme='foundry'/>", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    skin(document, WALL, (QdArtwork){"moss"});
    assert_int_equal(qd_document_length(document), 2);
    assert_string_equal(theme_at(document, 1), "Frost copy");
    assert_string_equal(theme_at(document, 2), "foundry");
    const QdLevel *other = level_at(qd_document_project(document), 1);
    assert_int_equal(qd_level_count(other, QD_PICTURES), 1);
    skin(document, WALL, TILE(2));
    other = level_at(qd_document_project(document), 1);
    assert_string_equal(
        qd_item_text(qd_theme_block_skin(qd_level_theme(other), qd_level_block(other, QD_WALL)),
                     &qd_prop_tile),
        "2");
}

TEST(a_themes_rules_give_way_to_a_skin_until_it_is_removed)
{
    g_autoptr(QdDocument) document = open_level("blast", "#x", CAVE);
    assert_laid(document, "0=3 1=3 1=2 0=1 1=1");
    skin(document, WALL, TILE(5));
    assert_laid(document, "0=3 1=3 1=2 1=1");
    skin(
        document,
        (QdThemeTarget){&qd_prop_block, qd_block_name(qd_level_block(qd_document_level(document), QD_EMPTY))},
        TILE(6));
    assert_laid(document, "1=2 1=1");
    qd_theme_remove_skin(qd_theme_begin(document), WALL);
    assert_laid(document, "1=2 0=1 1=1");
}

TEST(a_levels_layer_that_hides_a_skin_is_named)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "#.", RULES "<layers><layer name='Rock' rules='rock'/></layers>");
    assert_ptr_equal(qd_level_layer_hiding(level, qd_level_block(level, QD_WALL)),
                     qd_level_get(level, QD_LAYERS, 0));
    assert_null(qd_level_layer_hiding(level, qd_level_block(level, QD_EMPTY)));
}

TEST(darkness_brings_one_lamp_for_the_hero)
{
    static const char *const HEROES[][2] = {{"blast", "player"}, {"woods", "hero"}, {"clockwork", "hero"}};
    for (size_t i = 0; i < G_N_ELEMENTS(HEROES); i++) {
        g_autoptr(QdLevel) level = make_level(HEROES[i][0], "..", "");
        g_autoptr(QdItem) theme = qd_item_new(QD_THEMES);
        qd_theme_set_darkness(theme, level, 1);
        qd_theme_set_darkness(theme, level, 80);
        assert_non_null(qd_theme_object_lamp(theme, HEROES[i][1]));
        assert_int_equal(qd_theme_add_lamp(theme, WALL), 1);
        assert_int_equal(qd_theme_add_lamp(theme, WALL), 1);
        assert_int_equal(qd_item_count_children(theme), 2);
    }
}

TEST(a_backdrop_fills_the_view_and_repeats_without_gaps)
{
    g_autoptr(QdItem) theme = qd_item_new(QD_THEMES);
    const QdItem *far = qd_theme_add_backdrop(theme, "far", TILE(1), (QdPoint){200, 100}, 10);
    const QdItem *near = qd_theme_add_backdrop(theme, "near", TILE(1), (QdPoint){50, 100}, 10);
    assert_int_equal(qd_item_number(qd_item_children(far)[0], &qd_prop_decoration_size), QD_FIXED(20));
    assert_int_equal(qd_item_number(far, &qd_prop_period[0]), QD_FIXED(20));
    assert_int_equal(qd_item_number(qd_item_children(near)[0], &qd_prop_decoration_size), QD_FIXED(10));
    assert_int_equal(qd_item_number(near, &qd_prop_period[0]), QD_FIXED(5));
    assert_true(qd_item_number(far, &qd_prop_parallax[0]) < qd_item_number(near, &qd_prop_parallax[0]));
    assert_ptr_equal(qd_item_children(theme)[1], near);
}

TEST(a_layer_moves_into_the_theme_and_back)
{
    g_autoptr(QdDocument) document =
        open_level("blast", "#x ..",
                   CAVE "<layers><layer name='Mine' rules='rock' seed='4'><row>. .</row><row>. 7</row>"
                        "<decoration tile='8' x='1' y='0.5'/></layer></layers>");
    QdItem *theme = qd_theme_begin(document);
    QdLevel *level = qd_document_draft(document);
    qd_theme_take_layer(theme, level, 0);
    assert_int_equal(qd_level_count(level, QD_LAYERS), 0);
    // The theme's own rock was hidden by it, and so has gone.
    assert_int_equal(qd_item_count_children(theme), 2);
    assert_level_has(level, "<decoration tile=\"7\" x=\"1.5\"");
    assert_level_has(level, "<decoration tile=\"8\" x=\"1\" y=\"-1.5\"/>");
    assert_true(qd_theme_give_layer(theme, level, 1));
    assert_int_equal(qd_item_number(qd_level_get(level, QD_LAYERS, 0), &qd_prop_seed), 4);
    assert_level_has(level, "<decoration tile=\"8\" x=\"1\" y=\"0.5\"/>");
}

TEST(a_decoration_is_offered_once)
{
    g_autoptr(QdItem) theme = qd_item_new(QD_THEMES);
    const uint32_t tiles[] = {TILE(4).tile, TILE(2).tile, TILE(4).tile};
    qd_theme_offer_tiles(theme, tiles, G_N_ELEMENTS(tiles));
    assert_string_equal(qd_item_text(theme, &qd_prop_palette), "4 2");
    qd_theme_withdraw_tile(theme, 0);
    assert_string_equal(qd_item_text(theme, &qd_prop_palette), "2");
}

RUN_TESTS(CASE(the_first_edit_of_a_built_in_theme_copies_it_in_the_same_step),
          CASE(new_themes_get_free_names), CASE(a_level_leaves_its_projects_theme_and_comes_back),
          CASE(a_levels_own_theme_is_used_for_every_level),
          CASE(the_copy_of_a_projects_choice_is_the_projects),
          CASE(a_themes_rules_give_way_to_a_skin_until_it_is_removed),
          CASE(a_levels_layer_that_hides_a_skin_is_named), CASE(darkness_brings_one_lamp_for_the_hero),
          CASE(a_backdrop_fills_the_view_and_repeats_without_gaps),
          CASE(a_layer_moves_into_the_theme_and_back), CASE(a_decoration_is_offered_once))
