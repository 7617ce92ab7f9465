#include "edit/finding.h"
#include "edit/picks.h"
#include "edit/rows.h"
#include "level/types.h"
#include "support.h"

#define BLANK "........ ........ ........ ........"

static QdWorkbench *bench_of(const QdLevel *level)
{
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

// An obstacle for each letter, named by it, in a row along the top. A capital is a chosen one.
static QdLevel *rows_level(const char *letters, GHashTable *keys)
{
    QdLevel *level = make_level("blast", BLANK, "");
    for (int i = 0; letters[i] != '\0'; i++) {
        QdObstacle *obstacle =
            qd_level_add_obstacle(level, QD_WALL, qd_rect_scale((QdRect){i % 8, 0, 1, 1}, QD_SIXTEENTHS));
        qd_item_set_text(&obstacle->item, &qd_prop_name, (char[]){g_ascii_tolower(letters[i]), '\0'});
        if (g_ascii_isupper(letters[i]))
            qd_keys_add(keys, &obstacle->item);
    }
    return level;
}

static void assert_letters(const QdLevel *level, GHashTable *keys, const char *expected)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    QD_FOR_ITEMS(QdItem, item, level, QD_OBSTACLES) {
        const char letter = *qd_item_text(item, &qd_prop_name);
        g_string_append_c(letters, qd_keys_have(keys, item) ? g_ascii_toupper(letter) : letter);
    }
    assert_string_equal(letters->str, expected);
}

TEST(rows_are_duplicated_copied_and_removed_together)
{
    g_autoptr(GHashTable) keys = qd_keys_new();
    g_autoptr(QdLevel) level = rows_level("aBcDe", keys);
    g_autoptr(QdLevel) only = qd_rows_only(level, QD_OBSTACLES, keys);
    assert_letters(only, keys, "BD");
    g_autoptr(GHashTable) copies = qd_rows_duplicate(level, QD_OBSTACLES, keys);
    assert_letters(level, copies, "abcdBDe");
    qd_rows_remove(level, QD_OBSTACLES, keys);
    assert_letters(level, copies, "acBDe");
    assert_rows(level, "#.#.#.#. ........ ........ ........");
}

TEST(a_full_table_takes_no_copy)
{
    g_autoptr(QdLevel) level = make_level("woods", BLANK, "");
    const QdKind kind = qd_row_kind(0);
    g_autoptr(GHashTable) keys = qd_keys_new();
    while (qd_level_room(level, kind) > 1)
        qd_keys_add(keys, qd_level_append(level, qd_row_new(qd_level_schema(level), kind)));
    assert_null(qd_rows_duplicate(level, kind, keys));
    assert_int_equal(qd_level_room(level, kind), 1);
}

TEST(rows_move_as_if_each_changed_places_with_an_unchosen_neighbour)
{
    QdRandom random = {20};
    for (int round = 0; round < rounds(300); round++) {
        char letters[12] = {0};
        const int count = random_between(&random, 0, 11);
        for (int i = 0; i < count; i++)
            letters[i] = (char)((qd_random_below(&random, 2) ? 'A' : 'a') + i);
        g_autoptr(GHashTable) keys = qd_keys_new();
        g_autoptr(QdLevel) level = rows_level(letters, keys);
        const int step = qd_random_below(&random, 2) ? 1 : -1;
        qd_rows_move(level, QD_OBSTACLES, keys, step);
        for (int n = 1; n < count; n++) {
            const int i = step < 0 ? n : count - 1 - n;
            const char letter = letters[i];
            if (g_ascii_isupper(letter) && g_ascii_islower(letters[i + step])) {
                letters[i] = letters[i + step];
                letters[i + step] = letter;
            }
        }
        assert_letters(level, keys, letters);
    }
}

TEST(selected_obstacles_are_nudged_dragged_flipped_and_deleted_together)
{
    g_autoptr(GHashTable) keys = qd_keys_new();
    g_autoptr(QdLevel) level = rows_level("ABcD", keys);
    g_autoptr(QdWorkbench) bench = bench_of(level);
    g_object_set(bench, "tool", QD_TOOL_OBSTACLE, NULL);
    qd_workbench_select_keys(bench, keys);
    assert_true(qd_workbench_has_obstacles(bench));
    assert_int_equal(qd_workbench_selected_obstacle(bench), -1);
    qd_workbench_nudge(bench, (QdPoint){-1, 0});
    assert_rows(qd_workbench_level(bench), "####.... ........ ........ ........");
    qd_workbench_nudge(bench, (QdPoint){0, 1});
    assert_rows(qd_workbench_level(bench), "..#..... ##.#.... ........ ........");
    qd_workbench_press(bench, qd_middle_of((QdPoint){1, 1}), QD_PLAIN);
    qd_workbench_drag(bench, qd_middle_of((QdPoint){3, 2}));
    qd_workbench_release(bench);
    assert_rows(qd_workbench_level(bench), "..#..... ........ ..##.#.. ........");
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_rows(qd_workbench_level(bench), "..#..... ........ ..#.##.. ........");
    qd_workbench_delete(bench, "Delete");
    assert_rows(qd_workbench_level(bench), "..#..... ........ ........ ........");
}

static size_t count_found(const QdLevel *level, const char *query)
{
    g_autoptr(QdLevel) found = qd_query_objects(query, level);
    return qd_level_count(found, QD_OBJECTS);
}

TEST(objects_are_found_by_type_id_and_cell)
{
    g_autoptr(QdLevel) level = make_level("clockwork", BLANK,
                                          "<objects><object type='beetle' x='3' y='1' id='Élan'/>"
                                          "<object type='beetle' x='3' y='3'/>"
                                          "<object type='hero' x='1' y='3'/></objects>");
    assert_int_equal(count_found(level, " "), 3);
    assert_int_equal(count_found(level, "EETL"), 2);
    assert_int_equal(count_found(level, "elan bee"), 1);
    assert_int_equal(count_found(level, "elan hero"), 0);
    assert_int_equal(count_found(level, "3"), 3);
    assert_int_equal(count_found(level, "3, 3"), 1);
    assert_int_equal(count_found(level, "hero 1, 3"), 1);
    assert_int_equal(count_found(level, "hero 3, 1"), 0);
}

TEST(the_designers_own_things_come_first_in_the_palette)
{
    g_autoptr(QdLevel) level =
        make_level("clockwork", BLANK, "<blocks><block symbol='é' name='Mur doré' like='wall'/></blocks>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_set_script(level, "toad", "object toad { title(\"Toad\")\n body 8 8 }", problems));
    g_autoptr(GArray) picks = qd_picks_list(level);
    const QdPick *first = &g_array_index(picks, QdPick, 0);
    assert_string_equal(qd_pick_label(&first[0]), "Toad");
    assert_string_equal(qd_pick_label(&first[1]), "Mur doré");
    assert_int_equal(first[1].group, QD_PICKS_OWN);
    assert_int_equal(first[2].group, QD_PICKS_TERRAIN);
    assert_true(qd_pick_matches(&first[1], "DORE m"));
    assert_false(qd_pick_matches(&first[1], "toad"));

    g_autoptr(QdWorkbench) bench = bench_of(level);
    for (guint i = 0; i < picks->len; i++) {
        qd_pick_take(&first[i], bench);
        assert_ptr_equal(qd_picks_find(picks, qd_pick_in_hand(bench)), &first[i]);
    }
}

TEST(a_recent_pick_keeps_its_place_until_it_is_the_oldest)
{
    g_autoptr(QdLevel) level = make_level("clockwork", BLANK, "");
    g_autoptr(GArray) picks = qd_picks_list(level);
    const QdPick *pick = &g_array_index(picks, QdPick, 0);
    QdRecentPicks recent = {0};
    static const int TAKEN[] = {0, 1, 2, 1, 3, 4, 0, 5};
    for (size_t i = 0; i < G_N_ELEMENTS(TAKEN); i++)
        qd_recent_picks_note(&recent, pick[TAKEN[i]].id);
    const char *const expected[] = {pick[0].id, pick[1].id, pick[5].id, pick[3].id, pick[4].id};
    assert_memory_equal(recent.ids, expected, sizeof expected);
    g_array_remove_index(picks, 3);
    qd_recent_picks_keep(&recent, picks);
    assert_null(recent.ids[3]);
}

RUN_TESTS(CASE(rows_are_duplicated_copied_and_removed_together), CASE(a_full_table_takes_no_copy),
          CASE(rows_move_as_if_each_changed_places_with_an_unchosen_neighbour),
          CASE(selected_obstacles_are_nudged_dragged_flipped_and_deleted_together),
          CASE(objects_are_found_by_type_id_and_cell),
          CASE(the_designers_own_things_come_first_in_the_palette),
          CASE(a_recent_pick_keeps_its_place_until_it_is_the_oldest))
