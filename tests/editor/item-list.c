#include "document/item-list.h"
#include "support.h"
#include "toy/toy.h"

/// A view of a list that knows only what the signals have told it.
typedef struct {
    QdItemList *list;
    GPtrArray *rows;
    GString *log; ///< "position-removed+added" for each signal.
    guint removed;
} View;

static void on_items_changed(GListModel *model, guint position, guint removed, guint added, View *view)
{
    g_string_append_printf(view->log, "%s%u-%u+%u", view->log->len > 0 ? " " : "", position, removed, added);
    view->removed += removed;
    g_ptr_array_remove_range(view->rows, position, removed);
    for (guint i = position; i < position + added; i++)
        g_ptr_array_insert(view->rows, (int)i, g_list_model_get_item(model, i));
    // The model must be whole at every signal, not only after the last.
    assert_int_equal(g_list_model_get_n_items(model), view->rows->len);
    for (guint i = 0; i < view->rows->len; i++) {
        g_autoptr(QdItemObject) object = g_list_model_get_item(model, i);
        assert_ptr_equal(object, view->rows->pdata[i]);
    }
    assert_null(g_list_model_get_item(model, view->rows->len));
}

static View *view_new(QdItemList *list)
{
    View *view = g_new(View, 1);
    *view = (View){list, g_ptr_array_new_with_free_func(g_object_unref), g_string_new(NULL)};
    g_signal_connect(list, "items-changed", G_CALLBACK(on_items_changed), view);
    return view;
}

static void view_free(View *view)
{
    g_object_unref(view->list);
    g_ptr_array_unref(view->rows);
    g_string_free(view->log, TRUE);
    g_free(view);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

static const char *show(View *view, const QdLevel *level)
{
    g_string_truncate(view->log, 0);
    view->removed = 0;
    qd_item_list_set_level(view->list, level);
    return view->log->str;
}

static void insert_obstacle(QdLevel *level, size_t index)
{
    QdObstacle *obstacle = qd_item_new(QD_OBSTACLES);
    obstacle->symbol = QD_WALL;
    obstacle->area = (QdRect){0, 0, QD_SIXTEENTHS, QD_SIXTEENTHS};
    qd_level_insert(level, index, obstacle);
}

static QdLevel *level_with_obstacles(size_t count)
{
    QdLevel *level = qd_level_new(&toy_schema, 8, 8);
    for (size_t i = 0; i < count; i++)
        insert_obstacle(level, i);
    return level;
}

static void name_obstacle(QdLevel *level, size_t index, const char *name)
{
    qd_item_set_text(qd_level_edit(level, QD_OBSTACLES, index), &qd_prop_name, name);
}

static void count_call(int *calls)
{
    ++*calls;
}

TEST(only_the_rows_that_came_went_or_moved_are_reported)
{
    g_autoptr(QdLevel) level = level_with_obstacles(QD_MAX_OBSTACLES);
    g_autoptr(View) view = view_new(qd_item_list_new(QD_OBSTACLES));
    assert_string_equal(show(view, level), "0-0+100000");
    assert_string_equal(show(view, level), "");
    qd_level_remove(level, QD_OBSTACLES, 99999);
    qd_level_remove(level, QD_OBSTACLES, 0);
    assert_string_equal(show(view, level), "0-1+0 99998-1+0");
    insert_obstacle(level, 500);
    assert_string_equal(show(view, level), "500-0+1");
    qd_level_reorder(level, QD_OBSTACLES, 10, 90000);
    assert_string_equal(show(view, level), "10-1+0 90000-0+1");
    qd_level_clear(level, QD_OBSTACLES);
    assert_string_equal(show(view, level), "0-99999+0");
}

TEST(an_edit_changes_the_rows_object_and_no_other)
{
    g_autoptr(QdLevel) level = level_with_obstacles(3);
    g_autoptr(View) view = view_new(qd_item_list_new(QD_OBSTACLES));
    show(view, level);
    int changes[3] = {0};
    for (guint i = 0; i < 3; i++)
        g_signal_connect_swapped(view->rows->pdata[i], "changed", G_CALLBACK(count_call), &changes[i]);
    name_obstacle(level, 1, "gate");
    assert_string_equal(show(view, level), "");
    assert_string_equal(qd_item_text(qd_item_object_get(view->rows->pdata[1]), &qd_prop_name), "gate");
    insert_obstacle(level, 0);
    show(view, level);
    assert_memory_equal(changes, ((int[]){0, 1, 0}), sizeof changes);
}

static bool has_odd_key(const QdItem *item, const void *data)
{
    return item->key % 2 == 1;
}

TEST(a_great_many_runs_are_one_signal)
{
    g_autoptr(QdLevel) level = level_with_obstacles(1000);
    g_autoptr(View) view = view_new(qd_item_list_new(QD_OBSTACLES));
    show(view, level);
    qd_level_remove_if(level, QD_OBSTACLES, has_odd_key, NULL);
    assert_null(strchr(show(view, level), ' '));
    assert_int_equal(view->rows->len, 500);
}

static void collect_named(const QdLevel *level, GPtrArray *items)
{
    QD_FOR_ITEMS(QdItem, item, level, QD_OBSTACLES) {
        if (qd_item_has(item, &qd_prop_name))
            g_ptr_array_insert(items, 0, (void *)item);
    }
}

TEST(a_collector_chooses_and_orders_the_rows)
{
    g_autoptr(QdLevel) level = level_with_obstacles(3);
    g_autoptr(View) view = view_new(qd_item_list_new_collected(collect_named));
    assert_string_equal(show(view, level), "");
    name_obstacle(level, 2, "last");
    assert_string_equal(show(view, level), "0-0+1");
    name_obstacle(level, 0, "first");
    assert_string_equal(show(view, level), "1-0+1");
    assert_ptr_equal(qd_item_list_get(view->list, 1), qd_level_get(level, QD_OBSTACLES, 0));
}

enum {
    MAX_RANDOM_ROWS = 30
};

// The longest common subsequence of the keys, by the textbook table.
static guint common_length(const QdLevel *a, const QdLevel *b)
{
    guint lengths[MAX_RANDOM_ROWS + 1][MAX_RANDOM_ROWS + 1] = {0};
    const QdItem *const *ours = qd_level_items(a, QD_OBSTACLES);
    const QdItem *const *theirs = qd_level_items(b, QD_OBSTACLES);
    for (size_t i = 0; ours[i] != NULL; i++) {
        for (size_t j = 0; theirs[j] != NULL; j++)
            lengths[i + 1][j + 1] = ours[i]->key == theirs[j]->key
                                        ? lengths[i][j] + 1
                                        : MAX(lengths[i][j + 1], lengths[i + 1][j]);
    }
    return lengths[qd_level_count(a, QD_OBSTACLES)][qd_level_count(b, QD_OBSTACLES)];
}

static void edit_at_random(QdLevel *level, QdRandom *random)
{
    const int32_t count = (int32_t)qd_level_count(level, QD_OBSTACLES);
    const int32_t edit = count == 0 ? 0 : random_between(random, count < MAX_RANDOM_ROWS ? 0 : 1, 3);
    const size_t index = (size_t)random_between(random, 0, edit == 0 ? count : count - 1);
    if (edit == 0)
        insert_obstacle(level, index);
    else if (edit == 1)
        qd_level_remove(level, QD_OBSTACLES, index);
    else if (edit == 2)
        qd_level_reorder(level, QD_OBSTACLES, index, (size_t)random_between(random, 0, count - 1));
    else
        name_obstacle(level, index, "edited");
}

TEST(random_edits_remove_the_fewest_rows)
{
    QdRandom random = qd_random_new(1, 0);
    g_autoptr(QdLevel) level = level_with_obstacles(MAX_RANDOM_ROWS / 2);
    g_autoptr(View) view = view_new(qd_item_list_new(QD_OBSTACLES));
    show(view, level);
    for (int round = 0; round < rounds(500); round++) {
        g_autoptr(QdLevel) before = qd_level_copy(level);
        for (int32_t edits = random_between(&random, 1, 8); edits > 0; edits--)
            edit_at_random(level, &random);
        show(view, level);
        assert_int_equal(view->removed, qd_level_count(before, QD_OBSTACLES) - common_length(before, level));
        assert_int_equal(view->rows->len, qd_level_count(level, QD_OBSTACLES));
        for (guint i = 0; i < view->rows->len; i++)
            assert_ptr_equal(qd_item_object_get(view->rows->pdata[i]), qd_level_get(level, QD_OBSTACLES, i));
    }
}

RUN_TESTS(CASE(only_the_rows_that_came_went_or_moved_are_reported),
          CASE(an_edit_changes_the_rows_object_and_no_other), CASE(a_great_many_runs_are_one_signal),
          CASE(a_collector_chooses_and_orders_the_rows), CASE(random_edits_remove_the_fewest_rows))
