#include "level/decorations.h"

#include "edit/lines.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/tool-decoration.h"
#include "edit/tool-prefab.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "support.h"

#define ROWS "........ ........ ........ ........ ........ ........"
#define LAYER(attributes, inside) "<layers><layer name='Art' " attributes ">" inside "</layer></layers>"
/// It stands on the cell 1, 3.
#define TREE "<decoration tile='2' x='1.25' y='4' size='3'/>"
#define BUSH "<decoration tile='5' x='6.5' y='2'/>"
#define LEVEL qd_workbench_level(bench)
#define DOCUMENT qd_workbench_document(bench)

static QdWorkbench *bench_new(const char *rest, QdTool tool, int32_t layer)
{
    g_autoptr(QdLevel) level = make_level("blast", ROWS, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    QdWorkbench *bench = qd_workbench_new(document);
    g_object_set(bench, "layer", layer, "tool", tool, NULL);
    return bench;
}

// Those of every layer, as "x,y*size", with an f for a flipped one.
static char *describe(const QdLevel *level)
{
    GString *text = g_string_new(NULL);
    QD_FOR_ITEMS(QdItem, layer, level, QD_LAYERS) {
        QD_FOR_CHILDREN(each, layer, QD_DECORATIONS)
        {
            g_string_append_printf(text, "%s%s,%s*%s%s", text->len > 0 ? " " : "",
                                   qd_fixed_format(qd_item_number(each, &qd_prop_foot[0])).text,
                                   qd_fixed_format(qd_item_number(each, &qd_prop_foot[1])).text,
                                   qd_fixed_format(qd_item_number(each, &qd_prop_decoration_size)).text,
                                   qd_item_number(each, &qd_prop_flip) ? "f" : "");
        }
    }
    return g_string_free(text, FALSE);
}

#define assert_decorations(level, expected)                                                                  \
    do {                                                                                                     \
        g_autofree char *found = describe(level);                                                            \
        assert_string_equal(found, expected);                                                                \
    } while (0)

// In sixteenths.
static void drag(QdWorkbench *bench, QdPoint from, QdPoint to, QdModifiers modifiers)
{
    qd_workbench_press(bench, from, modifiers);
    qd_workbench_drag(bench, to);
    qd_workbench_release(bench);
}

static void click(QdWorkbench *bench, int32_t x, int32_t y, QdModifiers modifiers)
{
    drag(bench, (QdPoint){x, y}, (QdPoint){x, y}, modifiers);
}

static void select_cells(QdWorkbench *bench, QdRect cells)
{
    g_auto(QdMask) mask = qd_mask_of_rect(cells);
    qd_workbench_select_cells(bench, &mask, QD_MASK_REPLACE);
}

TEST(the_tool_places_moves_and_resizes_by_sixteenths)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", ""), QD_TOOL_DECORATION, 0);
    g_autoptr(QdLevel) preview = qd_workbench_preview(bench, (QdPoint){37, 40}, QD_PLAIN);
    assert_decorations(preview, "2.3125,3*1");
    click(bench, 37, 40, QD_PLAIN);
    assert_true(qd_level_equal(LEVEL, preview));
    assert_int_equal(qd_workbench_decoration_index(bench), 0);
    drag(bench, (QdPoint){37, 40}, (QdPoint){40, 44}, QD_PLAIN);
    assert_decorations(LEVEL, "2.5,3.25*1");
    drag(bench, (QdPoint){48, 36}, (QdPoint){56, 20}, QD_PLAIN);
    assert_decorations(LEVEL, "2.5,3.25*2");
    qd_workbench_resize_decoration(bench, 1);
    qd_workbench_nudge(bench, (QdPoint){-1, 0});
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_decorations(LEVEL, "2.4375,3.25*2.5f");
    assert_int_equal(qd_document_length(DOCUMENT), 7);
    click(bench, 99, 77, QD_CONTROL);
    assert_decorations(LEVEL, "2.4375,3.25*2.5f 6,5*1");
    drag(bench, (QdPoint){96, 72}, (QdPoint){900, 72}, QD_PLAIN);
    assert_decorations(LEVEL, "2.4375,3.25*2.5f 8.4375,5*1");
}

TEST(a_click_selects_the_topmost_and_the_selection_follows_the_history)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(LAYER("", TREE BUSH "<decoration tile='1' x='1' y='3'/>"), QD_TOOL_DECORATION, 0);
    click(bench, 16, 40, QD_PLAIN);
    assert_int_equal(qd_workbench_decoration_index(bench), 2);
    assert_int_equal(qd_document_length(DOCUMENT), 1);
    qd_workbench_reorder_decoration(bench, -1);
    assert_decorations(LEVEL, "1,3*1 1.25,4*3 6.5,2*1");
    assert_int_equal(qd_workbench_decoration_index(bench), 0);
    qd_document_undo(DOCUMENT);
    assert_int_equal(qd_workbench_decoration_index(bench), 2);
    qd_workbench_duplicate_decoration(bench);
    assert_decorations(LEVEL, "1.25,4*3 6.5,2*1 1,3*1 2,3*1");
    qd_document_undo(DOCUMENT);
    assert_false(qd_workbench_has_selection(bench));
    qd_workbench_step_decoration(bench, 1);
    qd_workbench_delete(bench, "Delete");
    assert_decorations(LEVEL, "6.5,2*1 1,3*1");
    assert_null(qd_workbench_decoration(bench));
}

TEST(symmetry_repeats_placing_but_not_on_its_axis)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", ""), QD_TOOL_DECORATION, 0);
    g_object_set(bench, "symmetry", QD_SYMMETRY_BOTH, NULL);
    click(bench, 20, 8, QD_PLAIN);
    assert_decorations(LEVEL, "1.25,1*1 6.75,6*1f 6.75,1*1f 1.25,6*1");
    qd_document_undo(DOCUMENT);
    click(bench, 64, 48, QD_PLAIN);
    assert_decorations(LEVEL, "4,3.5*1");
}

TEST(a_picture_keeps_its_size_and_a_right_click_takes_up_a_decoration)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", TREE), QD_TOOL_BRUSH, 0);
    QdPicture *post = qd_level_append(qd_workbench_begin(bench), qd_item_new(QD_PICTURES));
    g_autofree QdPixels *pixels = qd_pixels_new(2, 8, 1);
    assert_true(qd_picture_set_pixels(post, pixels, NULL));
    qd_item_set_text(&post->item, &qd_prop_name, "post");
    qd_item_set_number(&post->item, &qd_prop_size, QD_FIXED(4));
    qd_document_commit(DOCUMENT, "Picture");
    qd_workbench_choose_picture(bench, "post");
    click(bench, 80, 72, QD_PLAIN);
    assert_level_has(LEVEL, "<decoration picture=\"post\" x=\"5\" y=\"5\" size=\"4\"/>");
    assert_int_equal(qd_workbench_decoration_at(bench, (QdPoint){80, 20}), 1);
    assert_int_equal(qd_workbench_decoration_at(bench, (QdPoint){92, 20}), -1);
    click(bench, 20, 20, QD_SECONDARY);
    click(bench, 112, 88, QD_PLAIN);
    assert_level_has(LEVEL, "<decoration tile=\"2\" x=\"7\" y=\"6\" size=\"3\"/>");
}

TEST(a_rectangle_of_a_sheet_is_placed_as_one_picture)
{
    // The chunks of a PNG of 128 pixels a side, without the pixels, which the core never reads.
    static const char PNG[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x80\0\0\0\x80\x08\x06\0\0\0\0\0\0\0\0\0\0\0IEND\0\0\0";
    g_autoptr(QdWorkbench) bench =
        bench_new("<sheets><sheet number='1' file='trees.png' columns='4'/></sheets>" LAYER(
                      "", "<row>1:1 1:2 1:0</row><row>1:5 1:6 1:0</row><row>1:9 1:10</row>"),
                  QD_TOOL_BRUSH, 0);
    qd_picture_set_file(qd_level_edit(qd_workbench_begin(bench), QD_SHEETS, 0),
                        g_bytes_new_static(PNG, sizeof PNG), NULL);
    qd_document_commit(DOCUMENT, "Sheet");
    drag(bench, (QdPoint){0, 0}, (QdPoint){16, 32}, QD_SECONDARY);
    g_object_set(bench, "tool", QD_TOOL_DECORATION, NULL);
    click(bench, 64, 72, QD_PLAIN);
    click(bench, 112, 72, QD_PLAIN);
    assert_decorations(LEVEL, "4,5*3 7,5*3");
    assert_int_equal(qd_level_count(LEVEL, QD_PICTURES), 1);
    assert_true(
        qd_rect_equal(qd_decoration_box(qd_workbench_decoration(bench), LEVEL), (QdRect){96, 32, 32, 48}));

    drag(bench, (QdPoint){16, 0}, (QdPoint){32, 16}, QD_SECONDARY);
    g_object_set(bench, "tool", QD_TOOL_DECORATION, NULL);
    click(bench, 8, 88, QD_PLAIN);
    assert_int_equal(qd_document_length(DOCUMENT), 4);
    qd_document_go_to(DOCUMENT, 1);
    assert_int_equal(qd_level_count(LEVEL, QD_PICTURES), 0);
}

TEST(a_hidden_layer_is_neither_edited_nor_carried_along)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("hidden='true'", TREE), QD_TOOL_DECORATION, 0);
    click(bench, 99, 77, QD_PLAIN);
    qd_workbench_step_decoration(bench, 1);
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    qd_workbench_delete(bench, "Delete");
    g_object_set(bench, "tool", QD_TOOL_BRUSH, NULL);
    click(bench, 8, 8, QD_PLAIN);
    assert_int_equal(qd_document_length(DOCUMENT), 1);
    g_object_set(bench, "layer", QD_TERRAIN, "tool", QD_TOOL_SELECT, NULL);
    select_cells(bench, (QdRect){0, 0, 4, 4});
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    assert_decorations(LEVEL, "1.25,4*3");
}

TEST(a_selection_takes_those_that_stand_on_it)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", BUSH TREE), QD_TOOL_SELECT, QD_TERRAIN);
    select_cells(bench, (QdRect){0, 0, 3, 3});
    g_autoptr(QdLevel) crown = qd_workbench_copy(bench);
    assert_int_equal(qd_level_count(crown, QD_LAYERS), 0);
    select_cells(bench, (QdRect){1, 2, 2, 2});
    qd_workbench_nudge(bench, (QdPoint){1, 1});
    assert_decorations(LEVEL, "6.5,2*1 2.25,5*3");
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_decorations(LEVEL, "6.5,2*1 3.75,5*3f");
    for (int i = 0; i < 4; i++)
        qd_workbench_turn(bench, QD_TURN_RIGHT);
    assert_decorations(LEVEL, "6.5,2*1 3.75,5*3f");
    g_autoptr(QdLevel) stamp = qd_workbench_copy(bench);
    assert_decorations(stamp, "1.75,2*3f");
    qd_workbench_delete(bench, "Delete");
    assert_decorations(LEVEL, "6.5,2*1");

    qd_workbench_choose_stamp(bench, stamp);
    click(bench, 8, 8, QD_PLAIN);
    click(bench, 8, 8, QD_PLAIN);
    assert_decorations(LEVEL, "6.5,2*1 1.75,2*3f");
    g_object_set(bench, "layer", 0, "tool", QD_TOOL_ERASER, NULL);
    click(bench, 104, 24, QD_PLAIN);
    assert_decorations(LEVEL, "1.75,2*3f");
}

TEST(a_copy_brings_its_picture_or_its_sheet_to_another_level)
{
    g_autoptr(QdWorkbench) source = bench_new(
        "<sheets><sheet number='1' file='trees.png'/></sheets>"
        "<pictures><picture name='rock' file='rock.png'/></pictures>" LAYER(
            "", "<decoration tile='1:7' x='0.5' y='1'/><decoration picture='rock' x='0.25' y='1'/>"),
        QD_TOOL_DECORATION, 0);
    g_autoptr(QdWorkbench) bench =
        bench_new("<sheets><sheet number='1' file='other.png'/></sheets>" LAYER("", ""), QD_TOOL_SELECT, 0);
    for (int32_t i = 0; i < 2; i++) {
        qd_workbench_step_decoration(source, 1);
        g_autoptr(QdLevel) stamp = qd_workbench_copy(source);
        qd_workbench_paste(bench, stamp, (QdPoint){3, i});
    }
    assert_decorations(LEVEL, "3.5,1*1 3.25,2*1");
    assert_level_has(LEVEL, "<decoration tile=\"2:7\"");
    assert_non_null(qd_level_picture(LEVEL, "rock", NULL));
}

TEST(they_follow_resizing_and_lines)
{
    g_autoptr(QdLevel) level = make_level("blast", ROWS, LAYER("", TREE BUSH));
    qd_level_insert_lines(level, QD_LINES_COLUMNS, 3, 2);
    qd_level_insert_lines(level, QD_LINES_ROWS, 2, 1);
    assert_decorations(level, "1.25,5*3 8.5,2*1");
    g_autoptr(QdLevel) cropped = qd_level_copy(level);
    assert_int_equal(qd_level_measure_loss(cropped, (QdRect){2, 1, 5, 5}).decorations, 1);
    qd_level_resize(cropped, (QdRect){2, 1, 5, 5});
    assert_decorations(cropped, "-0.75,4*3");
    qd_level_delete_lines(level, QD_LINES_ROWS, (const bool[7]){[1] = true});
    assert_decorations(level, "1.25,4*3");
}

TEST(a_prefab_holds_them_and_its_instances_show_them)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", TREE BUSH), QD_TOOL_SELECT, QD_TERRAIN);
    select_cells(bench, (QdRect){1, 2, 2, 2});
    qd_workbench_make_prefab(bench, "grove");
    assert_int_equal(qd_item_count_children(qd_level_get(LEVEL, QD_LAYERS, 0)), 1);
    assert_decorations(LEVEL, "6.5,2*1 1.25,4*3");
    qd_workbench_choose_prefab(bench, "grove");
    qd_workbench_turn(bench, QD_FLIP_X);
    click(bench, 72, 72, QD_PLAIN);
    assert_decorations(LEVEL, "6.5,2*1 1.25,4*3 5.75,6*3f");

    qd_workbench_edit_prefab(bench, (QdPoint){0, 0});
    g_object_set(bench, "layer", 0, NULL);
    qd_workbench_step_decoration(bench, 1);
    qd_workbench_nudge(bench, (QdPoint){4, 0});
    // This would take it out of the frame, and is refused.
    qd_workbench_nudge(bench, (QdPoint){80, 0});
    qd_document_close_prefab(DOCUMENT);
    assert_decorations(LEVEL, "6.5,2*1 1.5,4*3 5.5,6*3f");
    g_autofree char *saved = level_text(LEVEL);
    g_autoptr(QdLevel) loaded = parse_level(saved);
    assert_decorations(loaded, "6.5,2*1 1.5,4*3 5.5,6*3f");

    qd_workbench_select_item(bench, ((const QdItem *)qd_level_get(LEVEL, QD_INSTANCES, 1))->key);
    qd_workbench_detach(bench);
    assert_decorations(LEVEL, "6.5,2*1 5.5,6*3f 1.5,4*3");
}

TEST(a_prefab_takes_no_rules_from_an_automatic_layer)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("<rulesets><ruleset name='rock'/></rulesets>" LAYER("rules='rock'", TREE), QD_TOOL_SELECT,
                  QD_TERRAIN);
    select_cells(bench, (QdRect){1, 2, 2, 2});
    qd_workbench_make_prefab(bench, "grove");
    assert_decorations(LEVEL, "1.25,4*3");
    assert_true(qd_item_has(qd_level_get(LEVEL, QD_LAYERS, 0), &qd_prop_rules));
    assert_false(qd_item_has(qd_level_get(LEVEL, QD_LAYERS, 1), &qd_prop_rules));
}

TEST(instances_cannot_multiply_them_past_the_limit)
{
    g_autoptr(QdWorkbench) bench = bench_new(LAYER("", TREE), QD_TOOL_SELECT, QD_TERRAIN);
    QdItem *layer = qd_level_edit(qd_workbench_begin(bench), QD_LAYERS, 0);
    for (int i = 0; i < QD_MAX_DECORATIONS / 2; i++)
        qd_item_add_child(layer, qd_item_copy(qd_item_children(layer)[0]));
    qd_document_commit(DOCUMENT, "Many");
    select_cells(bench, (QdRect){1, 3, 1, 1});
    qd_workbench_make_prefab(bench, "wood");
    qd_workbench_duplicate_instances(bench);
    assert_int_equal(qd_level_count(LEVEL, QD_INSTANCES), 1);
}

RUN_TESTS(CASE(the_tool_places_moves_and_resizes_by_sixteenths),
          CASE(a_click_selects_the_topmost_and_the_selection_follows_the_history),
          CASE(symmetry_repeats_placing_but_not_on_its_axis),
          CASE(a_picture_keeps_its_size_and_a_right_click_takes_up_a_decoration),
          CASE(a_rectangle_of_a_sheet_is_placed_as_one_picture),
          CASE(a_hidden_layer_is_neither_edited_nor_carried_along),
          CASE(a_selection_takes_those_that_stand_on_it),
          CASE(a_copy_brings_its_picture_or_its_sheet_to_another_level), CASE(they_follow_resizing_and_lines),
          CASE(a_prefab_holds_them_and_its_instances_show_them),
          CASE(a_prefab_takes_no_rules_from_an_automatic_layer),
          CASE(instances_cannot_multiply_them_past_the_limit))
