#include "edit/arrange.h"
#include "edit/extents.h"
#include "edit/structure.h"
#include "edit/tool-lines.h"
#include "level/types.h"
#include "sim/check.h"
#include "sim/debug-interface.h"
#include "sim/registry.h"
#include "support.h"
#include "toy/toy.h"

#define OPEN "......... ......... ......... ......... ........."
#define OBJECT(type, x, y, rest) "<object type='" type "' x='" #x "' y='" #y "' " rest "/>"
#define OBJECTS(list) "<objects>" list "</objects>"
#define LEVEL qd_workbench_level(bench)

static QdWorkbench *bench_new(const char *rows, const char *rest)
{
    g_autoptr(QdLevel) level = make_level("toy", rows, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    QdWorkbench *bench = qd_workbench_new(document);
    qd_workbench_choose_object(bench, NULL);
    return bench;
}

static void drag(QdWorkbench *bench, QdPoint from, QdPoint to, QdModifiers modifiers)
{
    qd_workbench_press(bench, qd_middle_of(from), modifiers);
    qd_workbench_drag(bench, qd_middle_of(to));
    qd_workbench_release(bench);
}

static void select_cells(QdWorkbench *bench, QdRect area, QdMaskMode mode)
{
    g_auto(QdMask) cells = qd_mask_of_rect(area);
    qd_workbench_select_cells(bench, &cells, mode);
}

static const QdObject *object(const QdLevel *level, size_t index)
{
    return qd_level_get(level, QD_OBJECTS, index);
}

static char *places(const QdLevel *level)
{
    GString *text = g_string_new(NULL);
    QD_FOR_ITEMS(QdObject, each, level, QD_OBJECTS)
        g_string_append_printf(text, "%s%d,%d", text->len > 0 ? " " : "", each->cell.x, each->cell.y);
    return g_string_free(text, FALSE);
}

#define assert_places(level, expected)                                                                       \
    do {                                                                                                     \
        g_autofree char *found = places(level);                                                              \
        assert_string_equal(found, expected);                                                                \
    } while (0)

static void count_notice(int *count)
{
    (*count)++;
}

// A lift is three cells wide, and a door two high.
static QdRect measure(const QdLevel *level, const QdObject *thing)
{
    if (strcmp(thing->type->name, "lift") == 0)
        return (QdRect){-16, 0, 48, 16};
    return strcmp(thing->type->name, "door") == 0 ? (QdRect){0, -16, 16, 32} : (QdRect){4, 4, 8, 8};
}

TEST(a_blank_level_has_no_problems_at_any_size_and_knows_its_start)
{
    for (const QdGame *const *game = qd_games_with_terrain(); *game != NULL; game++) {
        if ((*game)->schema == &toy_schema)
            continue;
        const QdGenerator *blank = (*game)->generators;
        while (strcmp(blank->name, "blank") != 0)
            blank++;
        assert_ptr_not_equal(blank, (*game)->generators);
        const QdPoint sizes[] = {
            blank->min_size, blank->default_size, {200, blank->min_size.y}, {blank->min_size.x, 90}};
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
            g_autoptr(QdLevel) level = blank->generate(&(QdRecipe){sizes[i].x, sizes[i].y});
            g_autoptr(QdProblems) problems = qd_problems_new();
            assert_true(qd_level_check(level, problems));
            g_autofree char *text = problems_text(problems);
            assert_string_equal(text, "");
            assert_ptr_equal(qd_level_first_start(level), object(level, 0));
            qd_level_remove(level, QD_OBJECTS, 0);
            // Where there are several seats, the next is now the first.
            assert_ptr_equal(qd_level_first_start(level),
                             qd_level_seats(level) != 0 ? object(level, 0) : NULL);
        }
    }
}

TEST(inserted_lines_continue_what_crosses_them)
{
    g_autoptr(QdLevel) level = make_level(
        "toy", "#### #x.# ####",
        OBJECTS(OBJECT("lift", 1, 1, "route='1,0 -1,0'") OBJECT("lift", 2, 1, "route='-1,0 0,1'")));
    const QdRect before[] = {{24, 0, 16, 4}, {16, 0, 16, 4}, {32, 0, 4, 4}};
    const QdRect after[] = {{24, 0, 48, 4}, {16, 0, 16, 4}, {64, 0, 4, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(before); i++)
        qd_level_add_obstacle(level, QD_WALL, before[i]);
    qd_layers_add(level, "art", QD_BEHIND);
    qd_grid_fill(qd_level_edit_grid(level, 0), (QdRect){1, 0, 2, 1}, 5);
    qd_grid_set(qd_level_edit_grid(level, 0), (QdPoint){2, 2}, 6);
    qd_level_insert_lines(level, QD_LINES_COLUMNS, 2, 2);
    assert_rows(level, "###### #x...# ######");
    assert_places(level, "1,1 4,1");
    assert_string_equal(qd_item_text(&object(level, 0)->item, &toy_route), "3,0 -1,0");
    assert_string_equal(qd_item_text(&object(level, 1)->item, &toy_route), "-3,0 0,1");
    for (size_t i = 0; i < G_N_ELEMENTS(after); i++)
        assert_true(
            qd_rect_equal(((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, i))->area, after[i]));
    uint32_t art[18];
    qd_grid_read(qd_level_grid(level, 0), qd_level_bounds(level), art);
    assert_memory_equal(art, ((uint32_t[]){0, 5, 5, 5, 5, 0, [16] = 6, 0}), sizeof art);
}

TEST(deleted_lines_take_their_objects_and_shorten_paths)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("#.. .x. ..# x.. .#.", OBJECTS(OBJECT("lift", 0, 0, "route='0,1 0,2 2,2 2,4'") OBJECT(
                                             "door", 1, 1, "id='d'") OBJECT("switch", 1, 3, "opens='d'")));
    int notices = 0;
    g_signal_connect_swapped(bench, "notice", G_CALLBACK(count_notice), &notices);
    select_cells(bench, (QdRect){0, 1, 1, 1}, QD_MASK_REPLACE);
    select_cells(bench, (QdRect){2, 4, 1, 1}, QD_MASK_ADD);
    qd_workbench_delete_lines(bench, QD_LINES_ROWS, &(QdPoint){0, 0});
    assert_rows(LEVEL, "#.. ..# x..");
    assert_places(LEVEL, "0,0 1,2");
    assert_string_equal(qd_item_text(&object(LEVEL, 0)->item, &toy_route), "0,1 2,1 2,2");
    assert_false(qd_item_has(&object(LEVEL, 1)->item, &toy_opens));
    assert_int_equal(notices, 1);
    assert_int_equal(qd_document_length(qd_workbench_document(bench)), 2);
}

TEST(lines_go_at_the_selection_or_the_pointer_and_stay_within_the_limits)
{
    g_autoptr(QdWorkbench) bench = bench_new("#x. e..", "");
    int notices = 0;
    g_signal_connect_swapped(bench, "notice", G_CALLBACK(count_notice), &notices);
    qd_workbench_insert_lines(bench, QD_NORTH, NULL);
    assert_int_equal(notices, 1);
    qd_workbench_insert_lines(bench, QD_SOUTH, &(QdPoint){1, 0});
    assert_rows(LEVEL, "#x. ... e..");
    select_cells(bench, (QdRect){1, 0, 2, 3}, QD_MASK_REPLACE);
    qd_workbench_insert_lines(bench, QD_WEST, &(QdPoint){0, 0});
    assert_rows(LEVEL, "#..x. ..... e....");
    assert_true(qd_rect_equal(qd_workbench_selection(bench)->bounds, (QdRect){3, 0, 2, 3}));
    qd_workbench_delete_lines(bench, QD_LINES_ROWS, NULL);
    assert_int_equal(notices, 2);
    assert_rows(LEVEL, "#..x. ..... e....");

    qd_level_resize(qd_workbench_begin(bench), (QdRect){0, 0, QD_MAX_SIDE, 3});
    qd_document_commit(qd_workbench_document(bench), "resize");
    qd_workbench_insert_lines(bench, QD_EAST, NULL);
    assert_int_equal(notices, 3);
    assert_int_equal(qd_level_bounds(LEVEL).width, QD_MAX_SIDE);
}

static QdPoint random_cell(QdRandom *random, QdRect area)
{
    const int32_t x = random_between(random, area.x, area.x + area.width - 1);
    return (QdPoint){x, random_between(random, area.y, area.y + area.height - 1)};
}

static QdLevel *random_level(QdRandom *random)
{
    const QdPoint size = random_cell(random, (QdRect){1, 1, 20, 20});
    QdLevel *level = qd_level_new(&toy_schema, size.x, size.y);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect around = qd_rect_grow(bounds, 2);
    qd_layers_add(level, "art", QD_BEHIND);
    QD_FOR_CELLS(cell, bounds) {
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                    (gunichar) "##.x"[qd_random_below(random, 4)]);
        qd_grid_set(qd_level_edit_grid(level, 0), cell, (uint32_t)qd_random_below(random, 3));
    }
    for (int i = 0; i < 5; i++) {
        const QdPoint corner = random_cell(random, qd_rect_scale(around, QD_SIXTEENTHS));
        qd_level_add_obstacle(
            level, QD_WALL,
            qd_rect_between(corner, random_cell(random, qd_rect_scale(around, QD_SIXTEENTHS))));
        QdObject *lift = qd_level_add_object(level, qd_level_find_object_type(level, "lift", NULL),
                                             random_cell(random, around));
        const QdPoint point = random_cell(random, (QdRect){-9, -9, 19, 19});
        g_autofree char *route = g_strdup_printf("%d,0 %d,%d 0,0", point.x, point.x, point.y);
        qd_item_set_text(&lift->item, &toy_route, route);
    }
    return level;
}

TEST(deleting_what_was_inserted_gives_the_level_back)
{
    QdRandom random = qd_random_new(1, QD_STREAM_GENERATOR);
    for (int round = 0; round < rounds(200); round++) {
        g_autoptr(QdLevel) level = random_level(&random);
        g_autoptr(QdLevel) changed = qd_level_copy(level);
        const QdLines lines = round % 2 == 0 ? QD_LINES_ROWS : QD_LINES_COLUMNS;
        const QdRect bounds = qd_level_bounds(level);
        const int32_t at = random_between(&random, 0, lines == QD_LINES_ROWS ? bounds.height : bounds.width);
        const int32_t count = random_between(&random, 1, 20);
        bool unwanted[40] = {0};
        memset(unwanted + at, true, (size_t)count);
        qd_level_insert_lines(changed, lines, at, count);
        assert_false(qd_level_equal(level, changed));
        qd_level_delete_lines(changed, lines, unwanted);
        assert_true(qd_level_equal(level, changed));
    }
}

TEST(enlarging_can_carry_the_outer_wall)
{
    static const struct {
        const char *before;
        QdRect area;
        const char *after, *places;
    } CASES[] = {
        {"#### #x.# ####", {0, 0, 6, 4}, "###### #x...# #....# ######", "5,1 2,1"},
        {"#### #x.# ####", {-1, -1, 6, 5}, "###### #....# #.x..# #....# ######", "5,2 3,2"},
        {"#### #x.# #... ####", {0, 0, 5, 2}, "##### #x..#", "4,1 2,1"},
        // With no wall on that side, the floor goes on and nothing moves.
        {".... .... .... #### ####", {0, 0, 6, 5}, "...... ...... ...... ###### ######", "3,1 2,1"},
        {"###### ##x.## ######", {0, 0, 7, 3}, "####### ##x..## #######", "3,1 2,1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdLevel) level =
            make_level("toy", CASES[i].before, OBJECTS(OBJECT("door", 3, 1, "") OBJECT("hero", 2, 1, "")));
        g_autoptr(QdLevel) tabled = qd_level_copy(level);
        qd_level_resize_with_wall(level, CASES[i].area);
        assert_rows(level, CASES[i].after);
        assert_places(level, CASES[i].places);
        g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(tabled));
        qd_obstacles_from_cells(tabled, &all);
        qd_level_resize_with_wall(tabled, CASES[i].area);
        assert_rows(tabled, CASES[i].after);
    }
}

TEST(carrying_the_wall_loses_only_what_a_plain_resize_does)
{
    QdRandom random = qd_random_new(2, QD_STREAM_GENERATOR);
    for (int round = 0; round < rounds(100); round++) {
        g_autoptr(QdLevel) level = random_level(&random);
        const QdPoint size = random_cell(&random, (QdRect){1, 1, 30, 30});
        const QdRect area =
            qd_level_anchored_area(level, size.x, size.y, random_cell(&random, (QdRect){0, 0, 3, 3}));
        const size_t kept = qd_level_count(level, QD_OBJECTS) - qd_level_measure_loss(level, area).objects;
        qd_level_resize_with_wall(level, area);
        assert_true(qd_rect_equal(qd_level_bounds(level), (QdRect){0, 0, size.x, size.y}));
        assert_int_equal(qd_level_count(level, QD_OBJECTS), kept);
    }
}

TEST(an_object_is_moved_linked_and_picked_by_its_picture)
{
    g_autoptr(QdWorkbench) bench = bench_new(
        OPEN, OBJECTS(OBJECT("switch", 1, 2, "") OBJECT("lift", 2, 2, "") OBJECT("door", 7, 3, "")));
    assert_int_equal(qd_workbench_object_at(bench, LEVEL, qd_middle_of((QdPoint){3, 2})), -1);
    qd_workbench_set_measure(bench, measure);
    // The switch's own cell wins over the lift's picture.
    assert_int_equal(qd_workbench_object_at(bench, LEVEL, (QdPoint){16, 32}), 0);
    assert_int_equal(qd_workbench_object_at(bench, LEVEL, (QdPoint){63, 32}), 1);
    assert_int_equal(qd_workbench_object_at(bench, LEVEL, (QdPoint){64, 32}), -1);
    drag(bench, (QdPoint){3, 2}, (QdPoint){4, 0}, QD_PLAIN);
    assert_places(LEVEL, "1,2 3,0 7,3");

    drag(bench, (QdPoint){1, 2}, (QdPoint){1, 2}, QD_PLAIN);
    QdToolOptions options = *qd_workbench_options(bench);
    options.pointing = &toy_opens;
    qd_workbench_set_options(bench, options);
    drag(bench, (QdPoint){7, 2}, (QdPoint){7, 2}, QD_PLAIN);
    assert_string_equal(qd_item_text(&object(LEVEL, 0)->item, &toy_opens), "door-1");

    drag(bench, (QdPoint){4, 0}, (QdPoint){4, 0}, QD_SECONDARY);
    assert_ptr_equal(qd_workbench_options(bench)->object, object(LEVEL, 1)->type);
}

TEST(objects_align_by_their_pictures_and_spread_evenly)
{
    static const char *const ALIGNED[] = {"1,0 2,1 1,4", "4,0 4,1 4,4", "8,0 7,1 8,4",
                                          "1,0 3,0 8,1", "1,2 3,2 8,3", "1,4 3,4 8,4"};
    g_autoptr(QdWorkbench) bench = bench_new(
        OPEN, OBJECTS(OBJECT("switch", 1, 0, "") OBJECT("lift", 3, 1, "") OBJECT("door", 8, 4, "")));
    qd_workbench_set_measure(bench, measure);
    assert_false(qd_workbench_has_objects(bench, 1));
    drag(bench, (QdPoint){0, 0}, (QdPoint){8, 4}, QD_PLAIN);
    assert_true(qd_workbench_has_objects(bench, 3));
    assert_false(qd_workbench_has_objects(bench, 4));
    for (size_t i = 0; i < G_N_ELEMENTS(ALIGNED); i++) {
        qd_workbench_align(bench, (QdAlignment)i);
        assert_places(LEVEL, ALIGNED[i]);
        qd_document_undo(qd_workbench_document(bench));
    }
    qd_workbench_distribute(bench, true);
    assert_places(LEVEL, "1,0 5,1 8,4");
    qd_workbench_distribute(bench, false);
    assert_places(LEVEL, "1,0 5,2 8,4");
}

TEST(duplicates_link_to_each_other_and_keep_their_other_links)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(OPEN, OBJECTS(OBJECT("switch", 1, 0, "opens='near'")
                                    OBJECT("switch", 1, 1, "opens='door-4'") OBJECT("door", 2, 0, "id='near'")
                                        OBJECT("hero", 2, 1, "") OBJECT("door", 0, 4, "id='door-4'")));
    int notices = 0;
    g_signal_connect_swapped(bench, "notice", G_CALLBACK(count_notice), &notices);
    drag(bench, (QdPoint){0, 0}, (QdPoint){2, 1}, QD_PLAIN);
    qd_workbench_duplicate_objects(bench);
    // There can be only one hero.
    assert_int_equal(notices, 1);
    qd_workbench_duplicate_objects(bench);
    assert_int_equal(notices, 1);
    assert_places(LEVEL, "1,0 1,1 2,0 2,1 0,4 3,0 3,1 4,0 5,0 5,1 6,0");
    static const size_t TARGETS[][2] = {{0, 2}, {1, 4}, {5, 7}, {6, 4}, {8, 10}, {9, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        assert_ptr_equal(
            qd_level_object_with_id(LEVEL, qd_item_text(&object(LEVEL, TARGETS[i][0])->item, &toy_opens)),
            object(LEVEL, TARGETS[i][1]));
    for (size_t i = 0; i < qd_level_count(LEVEL, QD_OBJECTS); i++)
        assert_int_equal(qd_workbench_is_selected(bench, object(LEVEL, i)), i >= 8);
}

TEST(a_duplicate_finds_a_free_cell_inside_the_level)
{
    g_autoptr(QdWorkbench) bench =
        bench_new(".. ..", OBJECTS(OBJECT("door", 0, 0, "") OBJECT("door", 1, 0, "")));
    drag(bench, (QdPoint){1, 0}, (QdPoint){1, 0}, QD_PLAIN);
    qd_workbench_duplicate_objects(bench);
    assert_places(LEVEL, "0,0 1,0 1,1");
}

RUN_TESTS(CASE(a_blank_level_has_no_problems_at_any_size_and_knows_its_start),
          CASE(inserted_lines_continue_what_crosses_them),
          CASE(deleted_lines_take_their_objects_and_shorten_paths),
          CASE(lines_go_at_the_selection_or_the_pointer_and_stay_within_the_limits),
          CASE(deleting_what_was_inserted_gives_the_level_back), CASE(enlarging_can_carry_the_outer_wall),
          CASE(carrying_the_wall_loses_only_what_a_plain_resize_does),
          CASE(an_object_is_moved_linked_and_picked_by_its_picture),
          CASE(objects_align_by_their_pictures_and_spread_evenly),
          CASE(duplicates_link_to_each_other_and_keep_their_other_links),
          CASE(a_duplicate_finds_a_free_cell_inside_the_level))
