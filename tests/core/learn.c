#include "learn/learn.h"
#include "art-support.h"

#define SHEET "<sheets><sheet number='1' file='s.png' columns='10'/></sheets>"
#define NINE "<row>.</row><row>. 1:0 1:1 1:2</row><row>. 1:10 1:11 1:12</row><row>. 1:20 1:21 1:22</row>"

static QdLevel *example(const char *game, const char *rows, const char *tiles)
{
    g_autofree char *rest = g_strdup_printf(SHEET "<layers><layer name='Rock'>%s</layer></layers>", tiles);
    return make_level(game, rows, rest);
}

static QdLearnt *learn(QdLevel *level)
{
    QdLearnt *learnt = qd_learn_rules(level, 0, &(QdMask){0}, NULL);
    assert_non_null(learnt);
    qd_learnt_apply(learnt, level, 0);
    return learnt;
}

// The tiles of a cell, from the back, with the quarter of each that shows.
static void assert_cell(const QdLevel *level, QdPoint cell, const char *expected)
{
    g_autofree char *all = laid_text(level, 0);
    g_autofree char *prefix = g_strdup_printf("%d,%d=", cell.x, cell.y);
    g_autoptr(GString) found = g_string_new(NULL);
    // Under AddressSanitizer, g_strsplit() measures the rest of the text for every word.
    const char *end = all + strlen(all);
    g_strdelimit(all, " ", '\0');
    for (const char *word = all; word < end; word += strlen(word) + 1) {
        if (g_str_has_prefix(word, prefix))
            g_string_append_printf(found, found->len > 0 ? " %s" : "%s", word + strlen(prefix));
    }
    assert_string_equal(found->str, expected);
}

TEST(nine_tiles_dress_any_box_and_piece_thin_walls_together)
{
    g_autoptr(QdLevel) level = example(
        "blast", "............. .###.####..#. .###.####..#. .###.####..#. .....####.... .............", NINE);
    g_autoptr(QdLearnt) learnt = learn(level);
    assert_int_equal(learnt->n_tiles, 9);
    assert_cell(level, (QdPoint){5, 1}, "1:0");
    assert_cell(level, (QdPoint){7, 1}, "1:1");
    assert_cell(level, (QdPoint){7, 3}, "1:11");
    assert_cell(level, (QdPoint){8, 4}, "1:22");
    assert_cell(level, (QdPoint){11, 1}, "1:12/4 1:10/3 1:2/2 1:0/1");
    assert_cell(level, (QdPoint){1, 1}, "");
    assert_int_equal(learnt->missed->len, 3);
    assert_true(g_array_index(learnt->missed, QdMissedShape, 0).is_pieced);
    assert_true(qd_mask_is_empty(&learnt->guessed));
    assert_level_has(level, "<ruleset name=\"Rock\" covers=\"wall\">");
}

TEST(a_shape_that_cannot_be_pieced_is_shown_and_learnt_once_it_is_decorated)
{
    g_autoptr(QdLevel) level = example(
        "blast", "............... .###.##...##... .###.###..###.. .###.###..###.. ...............", NINE);
    g_autoptr(QdLearnt) first = learn(level);
    const QdMissedShape *missed = &g_array_index(first->missed, QdMissedShape, 0);
    assert_false(missed->is_pieced);
    assert_int_equal(missed->count, 2);
    assert_true(qd_point_equal(missed->first, (QdPoint){6, 2}) &&
                qd_mask_has(&first->guessed, (QdPoint){11, 2}));
    assert_cell(level, (QdPoint){11, 2}, "1:11/4 1:11/3 1:11/2 1:11/1");

    qd_grid_set(qd_level_edit_grid(level, 0), missed->first, qd_tile_pack((QdTile){1, 33}));
    g_autoptr(QdLearnt) second = learn(level);
    assert_cell(level, (QdPoint){11, 2}, "1:33");
    assert_true(qd_mask_is_empty(&second->guessed));
    assert_int_equal(qd_level_count(level, QD_RULESETS), 1);
}

TEST(it_finds_which_blocks_go_on_from_a_wall)
{
    g_autoptr(QdLevel) level =
        example("blast", ".............. .###x###.##... .............. .#x#.......... ..............",
                "<row>.</row><row>. 1:0 1:1 1:1 . 1:1 1:1 1:2</row>");
    qd_learnt_free(learn(level));
    assert_cell(level, (QdPoint){1, 3}, "1:0");
    assert_cell(level, (QdPoint){3, 3}, "1:2");
}

TEST(variants_trimmings_and_trees_fall_about_as_often_as_in_the_example)
{
    g_autoptr(QdLevel) level = example("clockwork", ".......... .......... .......... ##########",
                                       "<row>.</row><row>. . . . . . 1:50 1:51</row><row>1:40 . 1:40 . . . "
                                       "1:60 1:61</row><row>1:1 1:1 1:1 1:5 1:1 1:1 1:1 1:5 1:1 1:1</row>");
    qd_level_reframe(level, (QdRect){0, 0, 2000, 4});
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){0, 3, 2000, 1}, QD_WALL);
    qd_learnt_free(learn(level));
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_level_bounds(level), false);
    const GArray *laid = own_art_layer(dressing, 0)->laid;
    int32_t counts[70] = {0};
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        const uint32_t number = qd_tile_unpack(tile->tile).number;
        counts[number]++;
        assert_int_equal(tile->cell.y + tile->offset.y / 16, number < 10 ? 3 : 2 - (number / 10 == 5));
    }
    assert_int_equal(counts[1] + counts[5], 1990);
    assert_in_range(counts[5], 300, 500);
    assert_in_range(counts[40], 280, 480);
    assert_in_range(counts[50], 120, 280);
    assert_true(counts[50] == counts[51] && counts[50] == counts[60] && counts[50] == counts[61]);
}

TEST(tiles_far_from_the_patch_add_their_shapes_and_change_nothing_else)
{
    g_autoptr(QdLevel) level = example("blast", "..... .###. .###. .###. .....", NINE);
    qd_level_reframe(level, (QdRect){0, 0, 400, 400});
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    qd_grid_fill(terrain, (QdRect){10, 10, 390, 390}, QD_WALL);
    for (int32_t i = 20; i < 390; i += 30) {
        qd_grid_set(terrain, (QdPoint){i + 1, i - 1}, QD_EMPTY);
        if (i > 20)
            qd_grid_set(qd_level_edit_grid(level, 0), (QdPoint){i, i}, qd_tile_pack((QdTile){1, 33}));
    }
    g_autoptr(QdLearnt) learnt = learn(level);
    assert_int_equal(learnt->n_tiles, 21);
    assert_level_has(level, "<ruleset name=\"Rock\" covers=\"wall\">");
    assert_cell(level, (QdPoint){20, 20}, "1:33");
    assert_cell(level, (QdPoint){10, 10}, "1:0");
    assert_cell(level, (QdPoint){100, 200}, "1:11");
}

TEST(a_few_cracks_do_not_cover_their_wall)
{
    g_autoptr(QdLevel) level = example("blast", "############ ############ ############",
                                       "<row>.</row><row>. 1:7 . . . . . . . 1:7</row>");
    qd_learnt_free(learn(level));
    assert_level_has(level, "<ruleset name=\"Rock\">");
    assert_level_has(level, "chance=\"11\"");
}

TEST(a_patch_of_ground_fills_the_level_and_goes_under_what_has_no_tiles)
{
    g_autoptr(QdLevel) level =
        example("blast", "..##.....##. ............ ............ .......x.... ............ ............",
                "<row>. . 1:1 1:1</row><row>. 1:5 1:8 1:8 1:5</row><row>. 1:5 1:5 1:6 1:5</row>"
                "<row>. 1:5 1:6 1:5 1:5</row><row>. 1:5 1:5 1:5 1:5</row>");
    g_autoptr(QdLearnt) learnt = learn(level);
    assert_cell(level, (QdPoint){9, 0}, "1:1");
    assert_cell(level, (QdPoint){9, 1}, "1:8");
    const QdRect bounds = qd_level_bounds(level);
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, bounds, false);
    assert_int_equal(own_art_layer(dressing, 0)->laid->len, qd_rect_area(bounds) - learnt->n_tiles);
    assert_false(qd_dressing_covers(dressing, (QdPoint){7, 3}));
}

TEST(a_crate_that_hides_something_is_dressed_as_any_crate)
{
    g_autoptr(QdLevel) level = example("blast", "B.x.R", "<row>1:7</row>");
    qd_learnt_free(learn(level));
    assert_cell(level, (QdPoint){2, 0}, "1:7");
    assert_cell(level, (QdPoint){4, 0}, "1:7");
}

TEST(a_layer_with_no_tiles_has_nothing_to_teach)
{
    g_autoptr(QdLevel) level = example("blast", "##", "");
    g_autoptr(GError) error = NULL;
    assert_null(qd_learn_rules(level, 0, &(QdMask){0}, &error));
    assert_contains(error->message, "no tiles to learn from");
}

static uint32_t blob_tile(const QdLevel *level, QdPoint cell)
{
    uint32_t joins = 0;
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        const QdPoint beside =
            qd_rect_clamp(qd_level_bounds(level), qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
        const bool matters = i < QD_DIRECTIONS || (joins >> i % 4 & joins >> (i + 1) % 4 & 1) != 0;
        joins |= (uint32_t)(matters && qd_grid_get(qd_level_grid(level, QD_TERRAIN), beside) == QD_WALL) << i;
    }
    return qd_tile_pack((QdTile){1, joins});
}

TEST(a_patch_of_a_blob_tileset_dresses_every_shape_that_it_shows_and_names_the_rest)
{
    QdRandom random = qd_random_new(24, 0);
    for (int round = 0; round < rounds(20); round++) {
        g_autoptr(QdLevel) level = random_auto_level(&random, "blast", (QdPoint){40, 24}, 1);
        g_auto(QdMask) patch = qd_mask_of_rect((QdRect){0, 0, 16, 16});
        QD_FOR_CELLS(cell, patch.bounds) {
            if (qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell) == QD_WALL)
                qd_grid_set(qd_level_edit_grid(level, 0), cell, blob_tile(level, cell));
        }
        g_autoptr(QdLearnt) learnt = qd_learn_rules(level, 0, &patch, NULL);
        qd_learnt_apply(learnt, level, 0);
        const QdRect bounds = qd_level_bounds(level);
        g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, bounds, false);
        const GArray *laid = own_art_layer(dressing, 0)->laid;
        size_t n_pieces = 0;
        for (guint i = 0; i < laid->len; i++) {
            const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
            n_pieces += tile->part != QD_WHOLE_TILE;
            assert_true(tile->part != QD_WHOLE_TILE || tile->tile == blob_tile(level, tile->cell));
        }
        for (guint i = 0; i < learnt->missed->len; i++)
            n_pieces -= 4 * g_array_index(learnt->missed, QdMissedShape, i).count;
        assert_int_equal(n_pieces, 0);
        QD_FOR_CELLS(cell, bounds)
            assert_int_equal(qd_dressing_covers(dressing, cell),
                             qd_dressing_symbol(dressing, cell) == QD_WALL);
    }
}

RUN_TESTS(CASE(nine_tiles_dress_any_box_and_piece_thin_walls_together),
          CASE(a_shape_that_cannot_be_pieced_is_shown_and_learnt_once_it_is_decorated),
          CASE(it_finds_which_blocks_go_on_from_a_wall),
          CASE(variants_trimmings_and_trees_fall_about_as_often_as_in_the_example),
          CASE(tiles_far_from_the_patch_add_their_shapes_and_change_nothing_else),
          CASE(a_few_cracks_do_not_cover_their_wall),
          CASE(a_patch_of_ground_fills_the_level_and_goes_under_what_has_no_tiles),
          CASE(a_crate_that_hides_something_is_dressed_as_any_crate),
          CASE(a_layer_with_no_tiles_has_nothing_to_teach),
          CASE(a_patch_of_a_blob_tileset_dresses_every_shape_that_it_shows_and_names_the_rest))
