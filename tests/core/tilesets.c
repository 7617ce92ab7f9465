#include "edit/cut-pictures.h"
#include "edit/sheet-layout.h"
#include "edit/structure.h"
#include "edit/tile-animations.h"
#include "edit/tile-hand.h"
#include "exchange/pack.h"
#include "images/image.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "support.h"

#define LEVEL qd_workbench_level(bench)
#define TILE(number) qd_tile_pack((QdTile){3, (number)})

static GBytes *blank_png(int width, int height)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    return qd_image_to_png(image);
}

// On a layer of a square level. Its sheet has 5 x 4 tiles, and a number that a stamp would not give it.
static QdWorkbench *bench_new(int32_t side)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "....",
                   "<objects><object type='player' x='0' y='0'/><object type='player' x='3' y='0'/></objects>"
                   "<sheets><sheet number='3' file='cave.png' tile-width='8' tile-height='8' margin='1' "
                   "spacing='2'/></sheets>"
                   "<layers><layer name='Art'/></layers>");
    qd_picture_set_file(qd_level_edit(level, QD_SHEETS, 0), blank_png(50, 40), NULL);
    qd_item_set_number(qd_level_edit(level, QD_SHEETS, 0), &qd_prop_columns, 5);
    qd_level_resize(level, (QdRect){0, 0, side, side});
    g_autoptr(QdDocument) document = qd_document_new(level);
    QdWorkbench *bench = qd_workbench_new(document);
    g_object_set(bench, "layer", 0, NULL);
    return bench;
}

static QdGrid *arrange(const QdLevel *level, const char *numbers)
{
    g_auto(QdSheetLayout) layout = qd_sheet_layout_of(qd_level_sheet(level, 3));
    g_auto(GStrv) words = g_strsplit(numbers, " ", -1);
    uint32_t tiles[20];
    for (size_t i = 0; words[i] != NULL; i++)
        tiles[i] = TILE((uint32_t)g_ascii_strtoull(words[i], NULL, 10));
    return qd_sheet_layout_arrange(&layout, tiles, g_strv_length(words));
}

static void choose(QdWorkbench *bench, const char *numbers)
{
    g_autoptr(QdGrid) tiles = arrange(LEVEL, numbers);
    qd_workbench_choose_tiles(bench, tiles);
}

static void drag(QdWorkbench *bench, QdPoint from, QdPoint to)
{
    qd_workbench_press(bench, qd_middle_of(from), QD_PLAIN);
    qd_workbench_drag(bench, qd_middle_of(to));
    qd_workbench_release(bench);
}

static void click(QdWorkbench *bench, int32_t x, int32_t y)
{
    drag(bench, (QdPoint){x, y}, (QdPoint){x, y});
}

static uint32_t tile_at(QdWorkbench *bench, int32_t x, int32_t y)
{
    return qd_grid_get(qd_level_grid(LEVEL, 0), (QdPoint){x, y});
}

TEST(places_pixels_and_tiles_agree_in_a_sheet_and_in_the_games_drawings)
{
    g_autoptr(QdWorkbench) bench = bench_new(4);
    g_auto(QdSheetLayout) own = qd_sheet_layout_of(qd_level_sheet(LEVEL, 3));
    g_auto(QdSheetLayout) drawings = qd_sheet_layout_of_game(LEVEL, true);
    qd_sheet_layout_flow(&drawings, 200);
    assert_true(qd_point_equal(own.size, (QdPoint){5, 4}));
    assert_int_equal(drawings.size.x, 4);
    assert_true(qd_rect_equal(qd_sheet_layout_pixels(&own, (QdRect){1, 2, 2, 1}), (QdRect){11, 21, 18, 8}));
    for (size_t i = 0; i < 2; i++) {
        const QdSheetLayout *layout = i == 0 ? &own : &drawings;
        const QdRect around = qd_rect_grow(qd_sheet_layout_places(layout), 1);
        QD_FOR_CELLS(place, around) {
            const QdRect pixels = qd_sheet_layout_pixels(layout, qd_rect_of_cell(place));
            assert_true(qd_point_equal(
                qd_sheet_layout_place_at(layout, (QdPoint){pixels.x, pixels.y + pixels.height - 1}), place));
            const uint32_t tile = qd_sheet_layout_tile(layout, place);
            QdPoint found = place;
            assert_int_equal(qd_sheet_layout_find(layout, qd_tile_turn(tile, QD_FLIP_X), &found),
                             tile != QD_NO_TILE);
            assert_true(qd_point_equal(found, place));
        }
    }
    assert_false(qd_sheet_layout_find(&own, TILE(20), &(QdPoint){0}));
}

TEST(a_selection_stamps_with_its_shape_and_gaps_and_turns)
{
    g_autoptr(QdWorkbench) bench = bench_new(6);
    choose(bench, "19");
    click(bench, 1, 0);
    choose(bench, "1 6 7");
    click(bench, 0, 0);
    assert_level_has(LEVEL, "<row>3:1 3:19</row>");
    assert_level_has(LEVEL, "<row>3:6 3:7</row>");
    qd_workbench_turn(bench, QD_TURN_RIGHT);
    g_object_set(bench, "layer", QD_TERRAIN, NULL);
    assert_null(qd_workbench_stamp(bench));
    g_object_set(bench, "layer", 0, NULL);
    click(bench, 0, 3);
    assert_level_has(LEVEL, "<row>3:6dh 3:1dh</row>");
    assert_level_has(LEVEL, "<row>3:7dh</row>");
    assert_int_equal(qd_level_count(LEVEL, QD_SHEETS), 1);
}

TEST(a_stamp_follows_its_sheet_and_never_brings_an_old_one_back)
{
    g_autoptr(QdWorkbench) bench = bench_new(6);
    choose(bench, "1 2");
    qd_picture_set_file(qd_level_edit(qd_workbench_begin(bench), QD_SHEETS, 0), blank_png(50, 60), NULL);
    qd_level_animate_tile(qd_document_draft(qd_workbench_document(bench)), TILE(1),
                          (QdTileFrame[]){{1, 50}, {2, 50}}, 2);
    qd_document_commit(qd_workbench_document(bench), "");
    click(bench, 0, 0);
    assert_level_has(LEVEL, "<row>3:1 3:2</row>");
    qd_item_set_number(qd_level_edit(qd_workbench_begin(bench), QD_SHEETS, 0), &qd_prop_tile_width, 4);
    qd_document_commit(qd_workbench_document(bench), "");
    assert_null(qd_workbench_stamp(bench));
    click(bench, 0, 2);
    assert_int_equal(qd_level_count(LEVEL, QD_SHEETS), 1);
}

TEST(random_tiles_come_by_their_weights_with_every_tool)
{
    for (QdTool tool = QD_TOOL_BRUSH; tool <= QD_TOOL_REPLACE; tool++) {
        g_autoptr(QdWorkbench) bench = bench_new(80);
        g_object_set(bench, "tool", tool, "size", QD_LARGEST_BRUSH, "filled", TRUE, "density", 50, NULL);
        choose(bench, "0 2 12");
        qd_workbench_set_random(bench, true);
        qd_workbench_set_weight(bench, TILE(12), 6);
        drag(bench, (QdPoint){0, 0}, (QdPoint){79, 79});
        int32_t counts[20] = {0};
        int32_t total = 0;
        const QdRect bounds = qd_level_bounds(LEVEL);
        QD_FOR_FILLED(cell, qd_level_grid(LEVEL, 0), bounds, QD_NO_TILE) {
            counts[qd_tile_unpack(tile_at(bench, cell.x, cell.y)).number]++;
            total++;
        }
        assert_true(total > 800);
        assert_int_equal(counts[0] + counts[2] + counts[12], total);
        assert_in_range(100 * counts[12], 70 * total, 80 * total);
        assert_in_range(100 * counts[0], 8 * total, 17 * total);
    }
}

TEST(any_click_with_several_tiles_paints_its_preview)
{
    QdRandom random = qd_random_new(5, 0);
    g_autoptr(QdWorkbench) bench = bench_new(8);
    for (int i = 0; i < rounds(300); i++) {
        g_object_set(bench, "tool", random_between(&random, QD_TOOL_BRUSH, QD_TOOL_REPLACE), "size",
                     random_between(&random, 1, 3), "symmetry",
                     random_between(&random, 0, QD_SYMMETRY_ROTATIONAL), NULL);
        choose(bench, i % 3 == 0 ? "0 1 5 6" : "3 9 13");
        qd_workbench_set_random(bench, i % 2 == 0);
        qd_workbench_turn(bench, (QdTurn)random_between(&random, 0, 7));
        const QdPoint cell = {random_between(&random, 0, 7), random_between(&random, 0, 7)};
        g_autoptr(QdLevel) before = qd_level_copy(LEVEL);
        g_autoptr(QdLevel) preview = qd_workbench_preview(bench, qd_middle_of(cell), QD_PLAIN);
        click(bench, cell.x, cell.y);
        assert_true(qd_level_equal(LEVEL, preview != NULL ? preview : before));
    }
}

TEST(symmetry_mirrors_random_tiles_and_patterns_under_the_brush_and_the_fill)
{
    for (int i = 0; i < 4; i++) {
        g_autoptr(QdWorkbench) bench = bench_new(9);
        choose(bench, "19");
        drag(bench, (QdPoint){4, 0}, (QdPoint){4, 8});
        g_object_set(bench, "tool", i < 2 ? QD_TOOL_BRUSH : QD_TOOL_FILL, "symmetry", QD_SYMMETRY_LEFT_RIGHT,
                     NULL);
        choose(bench, "0 1 5 6");
        qd_workbench_set_random(bench, i % 2 == 0);
        drag(bench, (QdPoint){1, 0}, (QdPoint){1, 8});
        const QdRect left = {0, 0, 4, 9};
        QD_FOR_CELLS(cell, left)
            assert_int_equal(tile_at(bench, 8 - cell.x, cell.y),
                             qd_tile_turn(tile_at(bench, cell.x, cell.y), QD_FLIP_X));
        assert_int_not_equal(tile_at(bench, 1, 4), QD_NO_TILE);
    }
}

TEST(a_new_sheet_gets_a_layer_where_its_tiles_show)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "....",
                   "<layers><layer name='Plain'/><layer name='Far' parallax-x='50'/>"
                   "<layer name='Shut' locked='true'/>"
                   "<layer name='Roof' depth='front'/><layer name='Shade' opacity='40'/></layers>");
    assert_int_equal(qd_level_layer_for_tiles(level, 3), 3);
    assert_int_equal(qd_level_layer_for_tiles(level, QD_TERRAIN), 0);
    assert_int_equal(qd_level_layer_for_tiles(level, 2), 0);
    qd_level_remove(level, QD_LAYERS, 0);
    assert_int_equal(qd_level_layer_for_tiles(level, QD_TERRAIN), 4);
    assert_int_equal(qd_level_count(level, QD_LAYERS), 5);
}

TEST(any_frames_are_read_back_from_the_file_and_can_be_removed)
{
    QdRandom random = qd_random_new(6, 0);
    g_autoptr(QdWorkbench) bench = bench_new(4);
    g_autoptr(QdLevel) level = qd_level_copy(LEVEL);
    for (int i = 0; i < rounds(50); i++) {
        QdTileFrame frames[6];
        const size_t count = (size_t)random_between(&random, 2, 6);
        for (size_t n = 0; n < count; n++)
            frames[n] = (QdTileFrame){(uint32_t)random_between(&random, 0, 19),
                                      100 * (uint32_t)random_between(&random, 1, 2)};
        qd_level_animate_tile(level, TILE(7), frames, count);
        g_autofree char *text = level_text(level);
        g_autoptr(QdLevel) read = parse_level(text);
        g_autoptr(GArray) found = qd_level_tile_frames(read, TILE(7));
        assert_int_equal(found->len, count);
        assert_memory_equal(found->data, frames, count * sizeof *frames);
    }
    qd_level_animate_tile(level, TILE(7), NULL, 0);
    assert_true(qd_level_equal(level, LEVEL));
}

static const char *cut(QdLevel *level, const char *numbers, QdCut wanted, GError **error)
{
    g_autoptr(QdGrid) tiles = arrange(level, numbers);
    return qd_level_cut_picture(level, tiles, &wanted, error);
}

TEST(tiles_become_one_picture_or_frames_once_and_can_be_packed)
{
    g_autoptr(QdWorkbench) bench = bench_new(4);
    g_autoptr(QdLevel) level = qd_level_copy(LEVEL);
    assert_string_equal(cut(level, "2 6 7 8 12", (QdCut){0}, NULL), "cave");
    assert_level_has(level, "name=\"cave\" size=\"3\" tiles=\"3:1\" across=\"3\" down=\"3\"/>");
    assert_string_equal(cut(level, "1 13", (QdCut){0}, NULL), "cave");
    assert_string_equal(cut(level, "0 5 1 6 3 8", (QdCut){"my walk", {1, 2}, QD_FIXED(1.5), 80}, NULL),
                        "my-walk");
    assert_level_has(level,
                     "size=\"1.5\" tiles=\"3:0 3:1 3:3\" across=\"1\" down=\"2\" milliseconds=\"80\"/>");
    g_autoptr(GError) error = NULL;
    assert_null(cut(level, "0 1 2", (QdCut){.span = {2, 1}}, &error));
    assert_contains(error->message, "do not divide");
    assert_int_equal(qd_level_count(level, QD_PICTURES), 2);
    assert_true(qd_pack_admits(level, NULL));
}

TEST(tiles_that_do_not_lie_together_make_no_picture)
{
    g_autoptr(QdWorkbench) bench = bench_new(4);
    // Apart, and across the end of a row.
    static const uint32_t PAIRS[][2] = {{0, 2}, {4, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        g_autoptr(QdGrid) tiles = qd_grid_new(2, 1, TILE(PAIRS[i][0]));
        qd_grid_set(&tiles, (QdPoint){1, 0}, TILE(PAIRS[i][1]));
        g_autoptr(GError) error = NULL;
        assert_null(qd_picture_cut(LEVEL, tiles, &(QdCut){0}, &error));
        assert_contains(error->message, "side by side");
    }
}

RUN_TESTS(CASE(places_pixels_and_tiles_agree_in_a_sheet_and_in_the_games_drawings),
          CASE(a_selection_stamps_with_its_shape_and_gaps_and_turns),
          CASE(a_stamp_follows_its_sheet_and_never_brings_an_old_one_back),
          CASE(random_tiles_come_by_their_weights_with_every_tool),
          CASE(any_click_with_several_tiles_paints_its_preview),
          CASE(symmetry_mirrors_random_tiles_and_patterns_under_the_brush_and_the_fill),
          CASE(a_new_sheet_gets_a_layer_where_its_tiles_show),
          CASE(any_frames_are_read_back_from_the_file_and_can_be_removed),
          CASE(tiles_become_one_picture_or_frames_once_and_can_be_packed),
          CASE(tiles_that_do_not_lie_together_make_no_picture))
