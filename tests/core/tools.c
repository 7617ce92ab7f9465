#include "edit/blocks.h"
#include "edit/census.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "level/types.h"
#include "support.h"
#include "toy/toy.h"

#define BLANK "..... ..... ..... ..... ....."

static QdWorkbench *bench_new(const char *game, const char *rows, const char *rest)
{
    g_autoptr(QdLevel) level = make_level(game, rows, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

#define SET(bench, field, value)                                                                             \
    do {                                                                                                     \
        QdToolOptions changed = *qd_workbench_options(bench);                                                \
        changed.field = (value);                                                                             \
        qd_workbench_set_options(bench, changed);                                                            \
    } while (0)

static void drag(QdWorkbench *bench, int32_t x, int32_t y, int32_t to_x, int32_t to_y, QdModifiers modifiers)
{
    qd_workbench_press(bench, qd_middle_of((QdPoint){x, y}), modifiers);
    qd_workbench_drag(bench, qd_middle_of((QdPoint){to_x, to_y}));
    qd_workbench_release(bench);
}

static void click(QdWorkbench *bench, int32_t x, int32_t y, QdModifiers modifiers)
{
    drag(bench, x, y, x, y, modifiers);
}

#define LEVEL qd_workbench_level(bench)

TEST(each_painting_tool_paints_its_shape_as_one_step)
{
    static const struct {
        QdTool tool;
        bool filled;
        const char *before, *after;
    } CASES[] = {
        {QD_TOOL_BRUSH, false, BLANK, "#.... ##... .##.. ..##. ...##"},
        {QD_TOOL_LINE, false, BLANK, "#.... ##... .##.. ..##. ...##"},
        {QD_TOOL_BOX, false, BLANK, "##### #...# #...# #...# #####"},
        {QD_TOOL_ELLIPSE, false, BLANK, ".###. ##.## #...# ##.## .###."},
        {QD_TOOL_ELLIPSE, true, BLANK, ".###. ##### ##### ##### .###."},
        {QD_TOOL_FILL, false, "..x.. ..x.. xx... ..... .....", "..x## ..x## xx### ##### #####"},
        {QD_TOOL_REPLACE, false, "x.... ..... ..x.. ..... ....x", "#.... ..... ..#.. ..... ....#"},
        {QD_TOOL_ERASER, false, "xx... x.... ..... ..... ....x", ".x... ..... ..... ..... ....."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdWorkbench) bench = bench_new("blast", CASES[i].before, "");
        SET(bench, tool, CASES[i].tool);
        SET(bench, filled, CASES[i].filled);
        drag(bench, 0, 0, 4, 4, QD_PLAIN);
        assert_rows(LEVEL, CASES[i].after);
        assert_int_equal(qd_document_length(qd_workbench_document(bench)), 2);
    }
}

TEST(a_preview_is_what_a_click_does_and_cancel_undoes_a_gesture)
{
    g_autoptr(QdWorkbench) bench = bench_new("blast", BLANK, "");
    SET(bench, size, 2);
    click(bench, 0, 0, QD_PLAIN);
    g_autoptr(QdLevel) preview = qd_workbench_preview(bench, qd_middle_of((QdPoint){3, 0}), QD_SHIFT);
    assert_rows(LEVEL, "##... ##... ..... ..... .....");
    click(bench, 3, 0, QD_SHIFT);
    assert_rows(LEVEL, "##### ##### ..... ..... .....");
    assert_true(qd_level_equal(preview, LEVEL));
    qd_workbench_press(bench, qd_middle_of((QdPoint){2, 3}), QD_PLAIN);
    assert_true(qd_workbench_cancel(bench));
    qd_workbench_release(bench);
    assert_true(qd_level_equal(preview, LEVEL));
}

TEST(a_fill_stays_inside_the_selection_and_repeats_a_stamp)
{
    g_autoptr(QdWorkbench) bench = bench_new("blast", "#x... ..... .....", "");
    drag(bench, 0, 0, 1, 0, QD_SECONDARY);
    SET(bench, tool, QD_TOOL_SELECT);
    drag(bench, 1, 1, 4, 1, QD_PLAIN);
    SET(bench, tool, QD_TOOL_FILL);
    click(bench, 2, 1, QD_PLAIN);
    assert_rows(LEVEL, "#x... .x#x# .....");
}

TEST(scatter_follows_its_density)
{
    g_autoptr(QdLevel) level = qd_level_new(&toy_schema, 100, 15);
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    SET(bench, tool, QD_TOOL_SCATTER);
    SET(bench, size, 15);
    SET(bench, density, 20);
    drag(bench, 0, 7, 99, 7, QD_PLAIN);
    g_autoptr(QdCensus) census = qd_census_take(NULL, 0, LEVEL);
    assert_in_range(qd_census_count(census, qd_asset(QD_ASSET_BLOCK_TYPE, "wall")), 250, 350);
}

TEST(symmetry_turns_blocks_and_gives_starts_the_next_seats)
{
    g_autoptr(QdWorkbench) toy = bench_new("toy", "... ... ...", "");
    qd_workbench_choose_block(toy, 'e');
    SET(toy, symmetry, QD_SYMMETRY_ROTATIONAL);
    click(toy, 1, 0, QD_PLAIN);
    assert_rows(qd_workbench_level(toy), ".e. r.a .w.");
    assert_level_has(qd_workbench_level(toy),
                     "<block symbol='a' name='arrow-south' like='arrow' direction='south'/>");

    g_autoptr(QdWorkbench) bench = bench_new("blast", BLANK, "");
    SET(bench, symmetry, QD_SYMMETRY_BOTH);
    qd_workbench_choose_object(bench, qd_level_schema(LEVEL)->objects);
    click(bench, 0, 1, QD_PLAIN);
    assert_level_has(LEVEL, "x='4' y='3' seat='2'");
    assert_level_has(LEVEL, "x='0' y='3' seat='4'");
    SET(bench, tool, QD_TOOL_ERASER);
    click(bench, 4, 1, QD_PLAIN);
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 0);
}

TEST(a_right_drag_captures_a_stamp_that_turns)
{
    g_autoptr(QdWorkbench) bench = bench_new("toy", "#e... ..... .....", "");
    drag(bench, 0, 0, 1, 0, QD_SECONDARY);
    qd_workbench_turn(bench, QD_FLIP_X);
    drag(bench, 0, 2, 3, 2, QD_PLAIN);
    assert_rows(LEVEL, "#e... ..... w#w#.");
    click(bench, 1, 0, QD_SECONDARY);
    assert_null(qd_workbench_stamp(bench));
    assert_int_equal(qd_workbench_options(bench)->block, 'e');
}

TEST(selections_add_and_subtract)
{
    g_autoptr(QdWorkbench) bench = bench_new("blast", "xx#xx ##### x###x", "");
    SET(bench, tool, QD_TOOL_SAME);
    click(bench, 0, 0, QD_PLAIN);
    SET(bench, tool, QD_TOOL_WAND);
    click(bench, 4, 0, QD_CONTROL);
    SET(bench, tool, QD_TOOL_SELECT);
    drag(bench, 2, 1, 2, 2, QD_SHIFT);
    qd_workbench_delete(bench, "Delete");
    assert_rows(LEVEL, "..#xx ##.## .#.#.");
}

TEST(a_selection_moves_and_turns_with_all_that_is_on_it_and_uncovers_what_it_crossed)
{
    g_autoptr(QdWorkbench) bench = bench_new(
        "toy", "e..x.. ...x..",
        "<obstacles><obstacle name='a' x='0' y='1' width='1.5' height='0.25' block='wall'/></obstacles>"
        "<objects><object type='lift' x='1' y='0' route='0,1 -1,1'/></objects>");
    SET(bench, tool, QD_TOOL_SELECT);
    drag(bench, 0, 0, 1, 1, QD_PLAIN);
    drag(bench, 0, 0, 2, 0, QD_PLAIN);
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_rows(LEVEL, "...x.w ...x##");
    assert_level_has(LEVEL, "<obstacle name='a' x='4.5' y='1' width='1.5' height='0.25' block='wall'/>");
    assert_level_has(LEVEL, "<object type='lift' x='4' y='0' route='0,1 1,1' direction='west'/>");
}

TEST(pasting_brings_blocks_along_and_keeps_links_within_the_copy)
{
    g_autoptr(QdWorkbench) source =
        bench_new("toy", "t.",
                  "<blocks><block symbol='t' name='tough' like='crumbling' hits='5'/></blocks>"
                  "<objects><object type='switch' x='0' y='0' opens='d'/><object type='door' x='1' y='0' "
                  "id='d'/></objects>");
    SET(source, tool, QD_TOOL_SELECT);
    drag(source, 0, 0, 1, 0, QD_PLAIN);
    g_autoptr(QdLevel) stamp = qd_workbench_copy(source);
    g_autofree char *text = qd_stamp_to_text(stamp);
    assert_string_equal(text, "t.\n");

    g_autoptr(QdWorkbench) bench =
        bench_new("toy", "t. .. ..", "<blocks><block symbol='t' name='tall' like='wall'/></blocks>");
    qd_workbench_paste(bench, stamp, (QdPoint){0, 1});
    qd_workbench_paste(bench, stamp, (QdPoint){0, 2});
    assert_rows(LEVEL, "t. o. o.");
    assert_level_has(LEVEL, "<block symbol='o' name='tough' like='crumbling' hits='5'/>");
    assert_level_has(LEVEL, "x='0' y='1' opens='d'");
    assert_level_has(LEVEL, "x='0' y='2' opens='door-1'");
    assert_level_has(LEVEL, "x='1' y='2' id='door-1'");
}

TEST(links_and_paths_are_drawn_and_survive_delete_and_undo)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("toy", BLANK,
                  "<objects><object type='switch' x='0' y='0'/><object type='door' x='4' y='0'/><object "
                  "type='lift' x='0' y='4'/></objects>");
    qd_workbench_choose_object(bench, NULL);
    click(bench, 0, 0, QD_PLAIN);
    SET(bench, pointing, &toy_opens);
    click(bench, 0, 4, QD_PLAIN);
    click(bench, 4, 0, QD_PLAIN);
    click(bench, 4, 0, QD_PLAIN);
    qd_workbench_delete(bench, "Delete");
    assert_level_has(LEVEL, "<object type='switch' x='0' y='0'/>");
    qd_document_undo(qd_workbench_document(bench));
    assert_level_has(LEVEL, "opens='door-1'");

    click(bench, 0, 4, QD_PLAIN);
    SET(bench, pointing, &toy_route);
    click(bench, 2, 4, QD_PLAIN);
    click(bench, 2, 2, QD_PLAIN);
    drag(bench, 2, 2, 3, 1, QD_PLAIN);
    click(bench, 2, 4, QD_SECONDARY);
    assert_level_has(LEVEL, "route='3,-3'");
}

TEST(undo_leaves_no_selection_of_what_is_gone)
{
    g_autoptr(QdWorkbench) bench = bench_new("blast", "x....", "");
    SET(bench, tool, QD_TOOL_SELECT);
    click(bench, 0, 0, QD_PLAIN);
    drag(bench, 0, 0, 3, 0, QD_PLAIN);
    qd_document_undo(qd_workbench_document(bench));
    assert_false(qd_workbench_has_selection(bench));
    SET(bench, tool, QD_TOOL_OBSTACLE);
    click(bench, 1, 0, QD_PLAIN);
    qd_document_undo(qd_workbench_document(bench));
    qd_level_add_obstacle(qd_workbench_begin(bench), QD_WALL, (QdRect){0, 0, 16, 16});
    assert_false(qd_workbench_has_selection(bench));
}

TEST(an_obstacle_is_drawn_moved_and_resized)
{
    g_autoptr(QdWorkbench) bench = bench_new("blast", BLANK, "");
    SET(bench, tool, QD_TOOL_OBSTACLE);
    drag(bench, 0, 0, 1, 1, QD_PLAIN);
    drag(bench, 1, 1, 2, 3, QD_PLAIN);
    qd_workbench_press(bench, (QdPoint){3 * QD_SIXTEENTHS, 3 * QD_SIXTEENTHS}, QD_PLAIN);
    qd_workbench_drag(bench, (QdPoint){5 * QD_SIXTEENTHS - 3, 0});
    qd_workbench_release(bench);
    assert_level_has(LEVEL, "x='1' y='2' width='4' height='2'");
}

TEST(cells_become_few_rectangles_and_back_and_play_the_same)
{
    const char *const rows = "##### #xx.# #xxB# #####";
    g_autoptr(QdLevel) level =
        make_level("blast", "##### #xx.# #xx## #####",
                   "<obstacles><obstacle x='3' y='2' width='1' height='1' block='bomb-crate'/></obstacles>");
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(level));
    qd_obstacles_from_cells(level, &all);
    assert_rows(level, rows);
    assert_int_equal(qd_level_count(level, QD_OBSTACLES), 7);
    while (qd_level_count(level, QD_OBSTACLES) > 0) {
        assert_true(qd_obstacles_to_cells(level, qd_level_count(level, QD_OBSTACLES) - 1));
        assert_rows(level, rows);
    }
}

TEST(a_resize_moves_everything_and_counts_what_it_cuts)
{
    g_autoptr(QdLevel) level = make_level(
        "blast", "x..# ....",
        "<obstacles><obstacle x='1' y='1' width='2' height='1' block='wall'/></obstacles>"
        "<objects><object type='player' x='0' y='1'/><object type='player' x='3' y='1'/></objects>");
    const QdRect area = qd_level_anchored_area(level, 2, 3, (QdPoint){2, 2});
    const QdLoss loss = qd_level_measure_loss(level, area);
    assert_true(loss.cells == 1 && loss.objects == 1 && loss.obstacles == 1 && loss.tiles == 0);
    qd_level_resize(level, area);
    assert_rows(level, ".. .# #.");
    assert_level_has(level, "<objects>\n    <object type='player' x='1' y='2' seat='2'/>\n  </objects>");
}

TEST(a_locked_layer_takes_no_paint)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("blast", "...", "<layers><layer name='a'/><layer name='b' locked='true'/></layers>");
    SET(bench, symmetry, QD_SYMMETRY_LEFT_RIGHT);
    for (int32_t layer = 0; layer < 2; layer++) {
        SET(bench, layer, layer);
        click(bench, 0, 0, QD_PLAIN);
    }
    assert_level_has(LEVEL, "<row>0 . 0h</row>");
    assert_level_has(LEVEL, "locked='true'>\n      <row></row>");
}

TEST(placing_a_second_hero_moves_the_first)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("woods", BLANK, "<objects><object type='hero' x='0' y='0'/></objects>");
    SET(bench, tool, QD_TOOL_OBJECT);
    SET(bench, object, qd_level_find_object_type(LEVEL, "hero", NULL));
    click(bench, 3, 2, QD_PLAIN);
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 1);
    assert_int_equal(qd_level_object_at(LEVEL, (QdPoint){3, 2}), 0);
}

RUN_TESTS(CASE(placing_a_second_hero_moves_the_first), CASE(undo_leaves_no_selection_of_what_is_gone),
          CASE(a_fill_stays_inside_the_selection_and_repeats_a_stamp),
          CASE(each_painting_tool_paints_its_shape_as_one_step),
          CASE(a_preview_is_what_a_click_does_and_cancel_undoes_a_gesture), CASE(scatter_follows_its_density),
          CASE(symmetry_turns_blocks_and_gives_starts_the_next_seats),
          CASE(a_right_drag_captures_a_stamp_that_turns), CASE(selections_add_and_subtract),
          CASE(a_selection_moves_and_turns_with_all_that_is_on_it_and_uncovers_what_it_crossed),
          CASE(pasting_brings_blocks_along_and_keeps_links_within_the_copy),
          CASE(links_and_paths_are_drawn_and_survive_delete_and_undo),
          CASE(an_obstacle_is_drawn_moved_and_resized),
          CASE(cells_become_few_rectangles_and_back_and_play_the_same),
          CASE(a_resize_moves_everything_and_counts_what_it_cuts), CASE(a_locked_layer_takes_no_paint))
