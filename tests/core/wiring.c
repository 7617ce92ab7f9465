#include "edit/wiring.h"
#include "edit/arrange.h"
#include "edit/lines.h"
#include "edit/signal-lines.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/tool-area.h"
#include "edit/tool-prefab.h"
#include "edit/tool-wire.h"
#include "level/markers.h"
#include "level/types.h"
#include "level/wires.h"
#include "scripted-support.h"
#include "sim/check.h"

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

static const char SCRIPT[] = "block giver { symbol \"P\"; like empty; on step { power on } }\n"
                             "block taker { symbol \"D\"; like wall; on powered { become empty } }\n"
                             "block porter { symbol \"C\"; like empty; on step { teleport } }\n"
                             "block crier { symbol \"A\"; like empty; on step { signal red } }\n"
                             "object knob { on step { power on } }\n"
                             "object bulb { on powered { remove } }\n"
                             "object ear { on signal red { remove } }\n";

#define ROWS(top) top " .......... .......... .......... .......... .........."
#define BLANK ROWS("..........")
#define OBJECT(type, x, y, rest) "<object type='" type "' x='" #x "' y='" #y "' " rest "/>"
#define LEVEL qd_workbench_level(bench)
#define DOCUMENT qd_workbench_document(bench)

static QdWorkbench *bench_in(const char *game, const char *rows, const char *objects, const char *rest)
{
    g_autoptr(QdLevel) level = scripted_level(game, rows, SCRIPT, objects, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

static QdWorkbench *bench_new(const char *rows, const char *objects)
{
    return bench_in("clockwork", rows, objects, "");
}

static void drag_with(QdWorkbench *bench, QdTool tool, QdPoint from, QdPoint to, QdModifiers modifiers)
{
    g_object_set(bench, "tool", tool, NULL);
    qd_workbench_press(bench, qd_middle_of(from), modifiers);
    qd_workbench_drag(bench, qd_middle_of(to));
    qd_workbench_release(bench);
}

static void drag(QdWorkbench *bench, QdTool tool, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    drag_with(bench, tool, (QdPoint){x, y}, (QdPoint){to_x, to_y}, QD_PLAIN);
}

static void click(QdWorkbench *bench, QdTool tool, int32_t x, int32_t y)
{
    drag(bench, tool, x, y, x, y);
}

static void select_box(QdWorkbench *bench, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    qd_workbench_select_item(bench, 0);
    drag(bench, QD_TOOL_SELECT, x, y, to_x, to_y);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// Such as "0,0>3,0 0,0>!5,0", in order; the mark is that of an inverted listener.
static char *wires_of(const QdLevel *level)
{
    g_autoptr(GArray) wires = qd_level_list_wires(level);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < wires->len; i++) {
        const QdWire wire = g_array_index(wires, QdWire, i);
        g_ptr_array_add(texts, g_strdup_printf("%d,%d>%s%d,%d", wire.from->cell.x, wire.from->cell.y,
                                               qd_item_number(&wire.to->item, &qd_prop_inverted) ? "!" : "",
                                               wire.to->cell.x, wire.to->cell.y));
    }
    g_ptr_array_sort(texts, compare_texts);
    g_ptr_array_add(texts, NULL);
    return g_strjoinv(" ", (char **)texts->pdata);
}

static char *wires_in_file(const QdLevel *level)
{
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    return wires_of(again);
}

#define assert_wires(expected)                                                                               \
    do {                                                                                                     \
        g_autofree char *found = wires_of(LEVEL);                                                            \
        assert_string_equal(found, expected);                                                                \
        g_autofree char *saved = wires_in_file(LEVEL);                                                       \
        assert_string_equal(saved, expected);                                                                \
    } while (0)

static uint32_t key_at(const QdLevel *level, int32_t x, int32_t y)
{
    return ((const QdItem *)qd_level_get(level, QD_OBJECTS,
                                         (size_t)qd_level_object_at(level, (QdPoint){x, y})))
        ->key;
}

static void keep_notice(QdWorkbench *bench, const char *text, GString *notice)
{
    g_string_assign(notice, text);
}

TEST(a_drag_joins_a_sender_to_a_listener_and_another_parts_them)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(QdWorkbench) bench = bench_in(GAMES[i], ROWS("P..DD....."), OBJECT("bulb", 7, 2, ""), "");
        drag(bench, QD_TOOL_WIRE, 0, 0, 3, 0);
        drag(bench, QD_TOOL_WIRE, 7, 2, 0, 0);
        assert_wires("0,0>3,0 0,0>7,2");
        drag(bench, QD_TOOL_WIRE, 0, 0, 4, 0);
        assert_wires("0,0>7,2");
        assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 2);
        assert_string_equal(qd_document_label(DOCUMENT, 3), "Remove a wire");
        drag_with(bench, QD_TOOL_WIRE, (QdPoint){4, 0}, (QdPoint){4, 0}, QD_SECONDARY);
        assert_wires("");
        assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 1);
        qd_document_go_to(DOCUMENT, 2);
        assert_wires("0,0>3,0 0,0>7,2");
    }
}

TEST(a_wrong_end_is_refused_with_a_reason_and_a_teleporter_points_anywhere)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("PP.#.C...."), "");
    g_autoptr(GString) notice = g_string_new(NULL);
    g_signal_connect(bench, "notice", G_CALLBACK(keep_notice), notice);
    drag(bench, QD_TOOL_WIRE, 0, 0, 3, 0);
    assert_contains(notice->str, "has no use for power");
    drag(bench, QD_TOOL_WIRE, 3, 0, 0, 0);
    assert_contains(notice->str, "gives no power");
    drag(bench, QD_TOOL_WIRE, 0, 0, 1, 0);
    assert_contains(notice->str, "two different ends");
    assert_int_equal(qd_document_length(DOCUMENT), 1);
    drag(bench, QD_TOOL_WIRE, 5, 0, 8, 4);
    click(bench, QD_TOOL_BRUSH, 8, 4);
    assert_wires("5,0>8,4");
    click(bench, QD_TOOL_ERASER, 8, 4);
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 0);
}

TEST(classic_blast_has_no_wire_tool)
{
    g_autoptr(QdWorkbench) bench = bench_in("blast", ROWS("P..D......"), "", "<settings rules='classic'/>");
    assert_false(qd_level_allows_wires(LEVEL));
    drag(bench, QD_TOOL_WIRE, 0, 0, 3, 0);
    assert_wires("");
}

TEST(a_click_takes_a_wire_in_hand_for_any_number_of_listeners)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("P..D.D...P"), "");
    click(bench, QD_TOOL_WIRE, 0, 0);
    g_auto(QdWirePlan) plan = qd_workbench_wire_plan(bench, qd_middle_of((QdPoint){2, 2}));
    assert_contains(plan.refusal, "has no use for power");
    click(bench, QD_TOOL_WIRE, 3, 0);
    click(bench, QD_TOOL_WIRE, 5, 0);
    qd_workbench_begin_wire(bench, key_at(LEVEL, 5, 0), true);
    click(bench, QD_TOOL_WIRE, 9, 0);
    qd_workbench_invert(bench, qd_workbench_wire_subject(bench)->item.key, true);
    assert_wires("0,0>!5,0 0,0>3,0 9,0>!5,0");
}

TEST(symmetry_mirrors_a_wire_and_its_removal)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(ROWS("P.D....D.P"), OBJECT("bulb", 1, 3, "") OBJECT("bulb", 8, 3, ""));
    g_object_set(bench, "symmetry", QD_SYMMETRY_BOTH, NULL);
    drag(bench, QD_TOOL_WIRE, 0, 0, 2, 0);
    drag(bench, QD_TOOL_WIRE, 0, 0, 8, 3);
    assert_wires("0,0>2,0 0,0>8,3 9,0>1,3 9,0>7,0");
    drag(bench, QD_TOOL_WIRE, 9, 0, 7, 0);
    assert_wires("0,0>8,3 9,0>1,3");
}

TEST(a_wire_end_keeps_to_its_patch_and_goes_with_it)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("P..DDDDD.."), "");
    drag(bench, QD_TOOL_WIRE, 0, 0, 3, 0);
    click(bench, QD_TOOL_ERASER, 3, 0);
    assert_wires("0,0>4,0");
    click(bench, QD_TOOL_BRUSH, 4, 0);
    assert_wires("0,0>5,0");
    select_box(bench, 5, 0, 5, 1);
    qd_workbench_delete(bench, "Delete");
    assert_wires("0,0>6,0");
    click(bench, QD_TOOL_PICKER, 6, 0);
    assert_int_equal(qd_workbench_options(bench)->block, 'D');
    qd_level_resize(qd_workbench_begin(bench), (QdRect){0, 0, 7, 5});
    qd_document_commit(DOCUMENT, "Resize");
    assert_wires("0,0>6,0");
    qd_workbench_choose_block(bench, QD_WALL);
    click(bench, QD_TOOL_FILL, 6, 0);
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 0);
}

TEST(a_wire_end_follows_an_obstacle_and_leaves_room_for_an_object)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("P........."), "");
    qd_workbench_choose_block(bench, 'D');
    drag(bench, QD_TOOL_OBSTACLE, 3, 1, 4, 2);
    drag(bench, QD_TOOL_WIRE, 0, 0, 3, 1);
    drag(bench, QD_TOOL_OBSTACLE, 3, 1, 6, 3);
    assert_wires("0,0>6,3");
    qd_workbench_choose_object(bench, qd_level_find_object_type(LEVEL, "bulb", NULL));
    click(bench, QD_TOOL_OBJECT, 0, 0);
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 3);
    assert_wires("0,0>6,3");
}

TEST(wires_move_turn_and_float_with_a_selection)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("P..D.D...."), "");
    drag(bench, QD_TOOL_WIRE, 0, 0, 3, 0);
    drag(bench, QD_TOOL_WIRE, 0, 0, 5, 0);
    select_box(bench, 3, 0, 3, 0);
    for (int step = 0; step < 2; step++)
        qd_workbench_nudge(bench, (QdPoint){1, 0});
    assert_wires("0,0>5,0");
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    assert_wires("0,0>5,0 0,0>6,0");
    select_box(bench, 0, 0, 6, 1);
    qd_workbench_turn(bench, QD_HALF_TURN);
    assert_wires("6,1>0,1 6,1>1,1");
}

TEST(copies_keep_their_listeners_or_are_wired_to_each_other)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(BLANK, OBJECT("knob", 0, 0, "wire.to='a\\,b\\\\, c'") OBJECT("bulb", 1, 0, "id='a,b\\'")
                             OBJECT("bulb", 9, 0, "id='c'"));
    assert_wires("0,0>1,0 0,0>9,0");
    select_box(bench, 0, 0, 1, 0);
    g_autoptr(QdLevel) both = qd_workbench_copy(bench);
    qd_workbench_paste(bench, both, (QdPoint){0, 2});
    assert_wires("0,0>1,0 0,0>9,0 0,2>1,2 0,2>9,0");
    qd_document_undo(DOCUMENT);
    click(bench, QD_TOOL_OBJECT, 0, 0);
    qd_workbench_duplicate_objects(bench);
    assert_wires("0,0>1,0 0,0>9,0 0,1>1,0 0,1>9,0");
    qd_document_undo(DOCUMENT);
    select_box(bench, 0, 0, 1, 0);
    qd_workbench_duplicate_objects(bench);
    assert_wires("0,0>1,0 0,0>9,0 2,0>3,0 2,0>9,0");
    click(bench, QD_TOOL_ERASER, 9, 0);
    assert_wires("0,0>1,0 2,0>3,0");
    assert_level_has(LEVEL, "wire.to=\"a\\,b\\\\\"");
}

TEST(a_pasted_wire_to_what_has_gone_does_not_find_a_copy_with_its_id)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(BLANK, OBJECT("knob", 0, 0, "wire.to='bulb-2'") OBJECT("bulb", 1, 0, "id='bulb-1'")
                             OBJECT("bulb", 9, 0, "id='bulb-2'"));
    select_box(bench, 0, 0, 1, 0);
    g_autoptr(QdLevel) stamp = qd_workbench_copy(bench);
    click(bench, QD_TOOL_ERASER, 9, 0);
    qd_workbench_paste(bench, stamp, (QdPoint){0, 2});
    assert_level_has(LEVEL, "y=\"2\" id=\"bulb-2\"");
    assert_wires("");
}

TEST(wires_run_within_into_and_out_of_an_instance)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("P.D.D..D.P"), "");
    drag(bench, QD_TOOL_WIRE, 0, 0, 2, 0);
    drag(bench, QD_TOOL_WIRE, 0, 0, 7, 0);
    drag(bench, QD_TOOL_WIRE, 9, 0, 4, 0);
    select_box(bench, 0, 0, 4, 0);
    qd_workbench_make_prefab(bench, "a, b");
    assert_wires("0,0>2,0 0,0>7,0 9,0>4,0");
    g_autoptr(QdLevel) copy = qd_workbench_copy(bench);
    qd_workbench_paste(bench, copy, (QdPoint){2, 2});
    assert_wires("0,0>2,0 0,0>7,0 0,2>2,2 0,2>7,0 9,0>4,0");
    drag(bench, QD_TOOL_WIRE, 0, 2, 7, 0);
    drag(bench, QD_TOOL_WIRE, 0, 2, 2, 2);
    qd_workbench_invert(bench, key_at(LEVEL, 2, 0), true);
    assert_wires("0,0>!2,0 0,0>7,0 9,0>4,0");
    drag(bench, QD_TOOL_WIRE, 0, 2, 2, 2);
    assert_level_has(LEVEL, "y=\"2\" id=\"a,-b-2\"/>");

    // The end that only the level wires to outlives a move inside the prefab.
    qd_workbench_edit_prefab(bench, (QdPoint){0, 0});
    select_box(bench, 4, 2, 4, 2);
    qd_workbench_nudge(bench, (QdPoint){-1, 0});
    drag(bench, QD_TOOL_WIRE, 0, 2, 7, 0);
    qd_document_close_prefab(DOCUMENT);
    assert_wires("0,0>!2,0 0,0>7,0 0,2>2,2 9,0>3,0");
    select_box(bench, 0, 0, 0, 0);
    qd_workbench_detach(bench);
    assert_wires("0,0>!2,0 0,0>7,0 0,2>2,2 9,0>3,0");
}

TEST(a_wire_to_a_block_of_an_instance_follows_the_instance)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("D.#......P"), "");
    select_box(bench, 0, 0, 2, 0);
    qd_workbench_make_prefab(bench, "gate");
    drag(bench, QD_TOOL_WIRE, 9, 0, 0, 0);
    select_box(bench, 1, 0, 1, 0);
    qd_workbench_nudge(bench, (QdPoint){1, 2});
    qd_workbench_turn(bench, QD_TURN_RIGHT);
    assert_wires("9,0>2,1");
    qd_workbench_delete(bench, "Delete");
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 0);
}

static bool fix_a_wire(QdWorkbench *bench)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(LEVEL, problems);
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        const QdProblem *problem = qd_problems_get(problems, i);
        if (g_str_has_prefix(problem->message, "a wire")) {
            problem->fix(qd_workbench_begin(bench), problem);
            return qd_document_commit(DOCUMENT, problem->fix_label);
        }
    }
    return false;
}

TEST(each_warning_of_a_wire_has_a_fix)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(BLANK, OBJECT("knob", 0, 0, "wire.to='gone, a, floor'") OBJECT("bulb", 1, 0, "id='a'")
                             OBJECT("wire end", 2, 0, "id='floor'") OBJECT("bulb", 3, 0, "wire.to='a'"));
    for (int fixes = 0; fixes < 3; fixes++)
        assert_true(fix_a_wire(bench));
    assert_false(fix_a_wire(bench));
    assert_wires("0,0>1,0");
    assert_int_equal(qd_level_count(LEVEL, QD_OBJECTS), 3);
}

TEST(what_sends_or_hears_a_signal_shows_its_partners)
{
    g_autoptr(QdWorkbench) bench = bench_new(ROWS("AA..A....."), OBJECT("ear", 7, 2, ""));
    g_autoptr(GArray) none = qd_workbench_signal_lines(bench);
    assert_int_equal(none->len, 0);
    click(bench, QD_TOOL_OBJECT, 7, 2);
    g_autoptr(GArray) heard = qd_workbench_signal_lines(bench);
    assert_int_equal(heard->len, 2);
    select_box(bench, 4, 0, 4, 0);
    g_autoptr(GArray) sent = qd_workbench_signal_lines(bench);
    assert_int_equal(sent->len, 1);
    const QdSignalLine line = g_array_index(sent, QdSignalLine, 0);
    assert_string_equal(line.signal, "red");
    assert_true(qd_point_equal(qd_cell_at(line.from), (QdPoint){4, 0}));
    assert_true(qd_point_equal(qd_cell_at(line.to), (QdPoint){7, 2}));
}

#define assert_area(index, ...)                                                                              \
    assert_true(qd_rect_equal(qd_object_area(qd_level_get(LEVEL, QD_OBJECTS, index)), (QdRect){__VA_ARGS__}))

TEST(an_area_is_drawn_mirrored_resized_and_turned)
{
    g_autoptr(QdWorkbench) bench = bench_new(BLANK, OBJECT("bulb", 1, 1, ""));
    g_object_set(bench, "symmetry", QD_SYMMETRY_LEFT_RIGHT, NULL);
    qd_workbench_choose_object(bench, &qd_marker_types[QD_HINT_AREA]);
    drag(bench, QD_TOOL_OBJECT, 1, 1, 3, 2);
    assert_area(1, 1, 1, 3, 2);
    assert_area(2, 6, 1, 3, 2);
    qd_workbench_choose_object(bench, NULL);
    qd_workbench_select_item(bench, 0);
    click(bench, QD_TOOL_OBJECT, 7, 2);
    qd_workbench_press(bench, (QdPoint){9 * QD_SIXTEENTHS, 3 * QD_SIXTEENTHS}, QD_PLAIN);
    qd_workbench_drag(bench, (QdPoint){20 * QD_SIXTEENTHS, 4 * QD_SIXTEENTHS});
    qd_workbench_release(bench);
    assert_area(2, 6, 1, 4, 3);
    drag(bench, QD_TOOL_OBJECT, 7, 2, 5, 2);
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_area(2, 4, 1, 4, 3);
    qd_workbench_turn(bench, QD_TURN_RIGHT);
    assert_area(2, 4, 1, 3, 4);
}

TEST(an_area_across_the_level_is_selected_only_by_its_picture)
{
    g_autoptr(QdWorkbench) bench = bench_new(BLANK, OBJECT("hint area", 0, 0, "corner='4,5'"));
    click(bench, QD_TOOL_OBJECT, 2, 2);
    assert_false(qd_workbench_has_selection(bench));
    click(bench, QD_TOOL_OBJECT, 0, 0);
    assert_non_null(qd_workbench_resizable_area(bench));
}

TEST(an_area_shrinks_with_the_lines_that_it_loses)
{
    g_autoptr(QdWorkbench) bench = bench_new(BLANK, OBJECT("goal area", 1, 1, "corner='4,2'"));
    QdLevel *level = qd_workbench_begin(bench);
    qd_level_delete_lines(level, QD_LINES_COLUMNS, (const bool[10]){[1] = true, [5] = true});
    assert_area(0, 1, 1, 3, 3);
    qd_level_insert_lines(level, QD_LINES_ROWS, 2, 2);
    assert_area(0, 1, 1, 3, 5);
    qd_level_resize(level, (QdRect){2, 0, 5, 4});
    assert_area(0, 0, 1, 2, 3);
}

// Random edits

static QdPoint random_cell(QdRandom *random, const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    const int32_t x = qd_random_below(random, bounds.width);
    return (QdPoint){x, qd_random_below(random, bounds.height)};
}

static void edit_selection(QdWorkbench *bench, QdRandom *random, QdPoint cell, int step)
{
    g_autoptr(QdLevel) stamp = qd_workbench_copy(bench);
    g_autofree char *name = g_strdup_printf("p,%d", step);
    if (stamp == NULL)
        return;
    switch (qd_random_below(random, 8)) {
    case 0:
        qd_workbench_paste(bench, stamp, cell);
        break;
    case 1:
        qd_workbench_nudge(bench, qd_direction_step((QdDirection)qd_random_below(random, QD_DIRECTIONS)));
        break;
    case 2:
        qd_workbench_turn(bench, (QdTurn)qd_random_below(random, 8));
        break;
    case 3:
        qd_workbench_delete(bench, "Delete");
        break;
    case 4:
        qd_workbench_duplicate_objects(bench);
        break;
    case 5:
        qd_workbench_choose_stamp(bench, stamp);
        click(bench, QD_TOOL_BRUSH, cell.x, cell.y);
        break;
    default: {
        // Neither making a prefab nor detaching one changes the wiring.
        g_autofree char *before = wires_of(LEVEL);
        const bool is_inside =
            qd_rect_encloses(qd_level_bounds(LEVEL), qd_workbench_selection(bench)->bounds);
        if (qd_workbench_has_instances(bench))
            qd_workbench_detach(bench);
        else if (is_inside && !qd_mask_is_empty(qd_workbench_selection(bench)) &&
                 qd_level_count(LEVEL, QD_INSTANCES) == 0)
            qd_workbench_make_prefab(bench, name);
        assert_wires(before);
    }
    }
}

static void edit_at_random(QdWorkbench *bench, QdRandom *random, int step)
{
    const QdPoint a = random_cell(random, LEVEL);
    const QdPoint b = random_cell(random, LEVEL);
    const int32_t roll = qd_random_below(random, 16);
    if (roll < 7) {
        drag_with(bench, QD_TOOL_WIRE, a, b, roll == 0 ? QD_SECONDARY : QD_PLAIN);
    } else if (roll == 7) {
        qd_workbench_choose_block(bench, (gunichar) "PD#"[qd_random_below(random, 3)]);
        drag_with(bench, QD_TOOL_LINE, a, b, QD_PLAIN);
    } else if (roll == 8) {
        click(bench, QD_TOOL_ERASER, a.x, a.y);
    } else if (roll == 9) {
        qd_workbench_choose_object(bench,
                                   qd_level_find_object_type(LEVEL, a.x % 2 == 0 ? "knob" : "bulb", NULL));
        drag_with(bench, QD_TOOL_OBJECT, a, b, QD_PLAIN);
    } else if (roll == 10) {
        g_object_set(bench, "symmetry", a.x % 5, NULL);
    } else if (roll == 11) {
        qd_document_undo(DOCUMENT);
    } else {
        select_box(bench, a.x, a.y, b.x, b.y);
        edit_selection(bench, random, random_cell(random, LEVEL), step);
    }
}

static void assert_sound_wiring(const QdLevel *level)
{
    g_autoptr(GArray) wires = qd_level_list_wires(level);
    g_autoptr(GHashTable) wired = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < wires->len; i++) {
        const QdWire wire = g_array_index(wires, QdWire, i);
        assert_true(qd_item_is_part(&wire.from->item) || qd_object_role(level, wire.from).gives_power);
        assert_true(qd_item_is_part(&wire.to->item) || qd_object_role(level, wire.to).takes_power);
        g_hash_table_add(wired, (void *)wire.from);
        g_hash_table_add(wired, (void *)wire.to);
    }
    guint named = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        g_auto(GStrv) ids = qd_object_wires(object);
        named += g_strv_length(ids);
        if (qd_object_is(object, QD_WIRE_END) && !qd_item_is_part(&object->item))
            assert_true(g_hash_table_contains(wired, object));
    }
    assert_int_equal(named, wires->len);
}

TEST(random_edits_leave_no_loose_wire_and_no_idle_end)
{
    guint seen = 0;
    for (int seed = 0; seed < rounds(12); seed++) {
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        g_autoptr(QdWorkbench) bench =
            bench_in(GAMES[seed % 3], "PDPDDPDP DPPDPDDP PD.PD.PD DPDDPPDP PDP.DPDD DDPDPDPP", "", "");
        for (int step = 0; step < 70; step++) {
            edit_at_random(bench, &random, step);
            assert_sound_wiring(LEVEL);
            g_autoptr(GArray) wires = qd_level_list_wires(LEVEL);
            seen += wires->len;
        }
        g_autofree char *last = wires_of(LEVEL);
        assert_wires(last);
    }
    assert_true(seen > 1000);
}

RUN_TESTS(CASE(a_drag_joins_a_sender_to_a_listener_and_another_parts_them),
          CASE(a_wrong_end_is_refused_with_a_reason_and_a_teleporter_points_anywhere),
          CASE(classic_blast_has_no_wire_tool),
          CASE(a_click_takes_a_wire_in_hand_for_any_number_of_listeners),
          CASE(symmetry_mirrors_a_wire_and_its_removal), CASE(a_wire_end_keeps_to_its_patch_and_goes_with_it),
          CASE(a_wire_end_follows_an_obstacle_and_leaves_room_for_an_object),
          CASE(wires_move_turn_and_float_with_a_selection),
          CASE(copies_keep_their_listeners_or_are_wired_to_each_other),
          CASE(a_pasted_wire_to_what_has_gone_does_not_find_a_copy_with_its_id),
          CASE(wires_run_within_into_and_out_of_an_instance),
          CASE(a_wire_to_a_block_of_an_instance_follows_the_instance), CASE(each_warning_of_a_wire_has_a_fix),
          CASE(what_sends_or_hears_a_signal_shows_its_partners),
          CASE(an_area_is_drawn_mirrored_resized_and_turned),
          CASE(an_area_across_the_level_is_selected_only_by_its_picture),
          CASE(an_area_shrinks_with_the_lines_that_it_loses),
          CASE(random_edits_leave_no_loose_wire_and_no_idle_end))
