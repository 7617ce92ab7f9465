#include "base/file.h"
#include "base/xml.h"
#include "path/astar.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(numbers_read_as_people_write_them)
{
    static const char *const SPELLINGS[][2] = {{" 3.0 ", "3"},
                                               {"1,5", "1.5"},
                                               {"-.0625", "-0.0625"},
                                               {"+100", "100"},
                                               {"0.99999", "1"},
                                               {"0E+00", "0"},
                                               {"1,5e2", "150"},
                                               {"6.25E-02", "0.0625"},
                                               {"−2", "-2"},
                                               {"1E-17", "0"},
                                               {"9e99999999999999999999", "100000000000"}};
    static const char *const WRONG[] = {"", "-", ".", "three", "1.2.3", "1 000", "1e", "e3", "1e+", "1e1.5"};
    QdFixed value = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        assert_true(qd_fixed_parse(SPELLINGS[i][0], &value));
        assert_string_equal(qd_fixed_format(value).text, SPELLINGS[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++)
        assert_false(qd_fixed_parse(WRONG[i], &value));
}

TEST(a_number_with_two_readings_names_both)
{
    static const struct {
        const char *text;
        int32_t max;
        bool is_whole;
        const char *readings;
    } NUMBERS[] = {
        {"1,000", 9999, true, "1 or 1000"},
        {"1,000", 99, true, "1 or 1000"},
        {" -12,000 ", 99999, false, "-12 or -12000"},
        {"1.000", 9999, true, "1 or 1000"},
        {"1,125", 9999, true, "1.125 or 1125"},
        {"2.500", 9999, true, "2.5 or 2500"},
        {"1,500", 9999, false, "1.5 or 1500"},
        {"1,500", 600, false},
        {"1,125", 9999, false},
        {"1.500", 9999, false, "1.5 or 1500"},
        {"1.234", 9999, false},
        {"3.000", 99, true},
        {"0,000", 9999, true},
        {"1,5", 9999, false},
        {"1,0000", 9999, true},
        {"1000,000", 9999, true},
        {"1,000E+00", 9999, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        const QdFixed max = NUMBERS[i].max * QD_FIXED_ONE;
        g_autoptr(GError) error = NULL;
        const bool passes = qd_fixed_check_unambiguous(
            NUMBERS[i].text, (QdFixedRange){-max, max, NUMBERS[i].is_whole}, "n", &error);
        assert_int_equal(passes, NUMBERS[i].readings == NULL);
        if (!passes)
            assert_contains(error->message, NUMBERS[i].readings);
    }
}

TEST(every_number_that_we_write_reads_back)
{
    const QdProperty any = {.name = "n", .type = QD_TYPE_FIXED, .min = QD_FIXED(-1e6), .max = QD_FIXED(1e6)};
    QdRandom random = qd_random_new(3, 0);
    for (int round = 0; round < rounds(20000); round++) {
        const QdFixed number =
            (qd_random_below(&random, 4000000) - INT64_C(2000000)) * (round % 2 == 0 ? 1 : 10);
        QdValue value;
        assert_true(qd_property_parse(&any, qd_fixed_format(number).text, &value, NULL));
        assert_int_equal(value.number, number);
    }
}

TEST(a_grid_snapshot_never_changes)
{
    enum {
        WIDTH = 50,
        HEIGHT = 37
    };
    const QdRect bounds = {0, 0, WIDTH, HEIGHT};
    QdRandom random = qd_random_new(1, 0);
    uint32_t model[WIDTH * HEIGHT] = {0};
    uint32_t before[WIDTH * HEIGHT];
    uint32_t found[WIDTH * HEIGHT];
    g_autoptr(QdGrid) grid = qd_grid_new(WIDTH, HEIGHT, 0);
    for (uint32_t round = 1; round < (uint32_t)rounds(300); round++) {
        g_autoptr(QdGrid) snapshot = qd_grid_ref(grid);
        memcpy(before, model, sizeof model);
        const QdRect area = {qd_random_below(&random, 60) - 5, qd_random_below(&random, 45) - 5,
                             qd_random_below(&random, 30), qd_random_below(&random, 30)};
        const QdRect inside = qd_rect_intersect(area, bounds);
        qd_grid_fill(&grid, area, round);
        QD_FOR_CELLS(cell, inside)
            model[qd_rect_index(bounds, cell)] = round;
        qd_grid_read(grid, bounds, found);
        assert_memory_equal(found, model, sizeof model);
        qd_grid_read(snapshot, bounds, found);
        assert_memory_equal(found, before, sizeof model);
        assert_true(qd_rect_equal(qd_grid_difference(grid, snapshot), inside));
    }
}

enum {
    MAZE_SIDE = 14,
    UNREACHED = 1000000
};

typedef struct {
    int32_t prices[MAZE_SIDE][MAZE_SIDE];
    QdPoint goal;
} Maze;

static int32_t maze_cost(QdPoint from, QdPoint to, int32_t so_far, void *maze)
{
    return ((const Maze *)maze)->prices[to.y][to.x];
}

static int32_t maze_estimate(QdPoint cell, void *maze)
{
    const QdPoint apart = qd_point_sub(cell, ((const Maze *)maze)->goal);
    return MAX(ABS(apart.x), ABS(apart.y));
}

static bool maze_goal(QdPoint cell, int32_t cost, void *maze)
{
    return qd_point_equal(cell, ((const Maze *)maze)->goal);
}

static int32_t cheapest_by_brute_force(const Maze *maze, bool diagonals)
{
    const QdRect bounds = {0, 0, MAZE_SIDE, MAZE_SIDE};
    int32_t costs[MAZE_SIDE][MAZE_SIDE];
    QD_FOR_CELLS(cell, bounds)
        costs[cell.y][cell.x] = cell.x + cell.y == 0 ? 0 : UNREACHED;
    for (bool improved = true; improved;) {
        improved = false;
        QD_FOR_CELLS(to, bounds) {
            const QdRect around = qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(to), 1), bounds);
            QD_FOR_CELLS(from, around) {
                const int32_t price = maze->prices[to.y][to.x];
                if (price == QD_BLOCKED || (!diagonals && qd_point_distance(from, to) > 1) ||
                    costs[from.y][from.x] + price >= costs[to.y][to.x])
                    continue;
                costs[to.y][to.x] = costs[from.y][from.x] + price;
                improved = true;
            }
        }
    }
    return costs[maze->goal.y][maze->goal.x];
}

TEST(a_star_finds_the_cheapest_path_or_none)
{
    const QdRect bounds = {0, 0, MAZE_SIDE, MAZE_SIDE};
    QdRandom random = qd_random_new(2, 0);
    g_autoptr(QdPathfinder) finder = qd_pathfinder_new(bounds);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (int round = 0; round < rounds(200); round++) {
        Maze maze = {.goal = {qd_random_below(&random, MAZE_SIDE), qd_random_below(&random, MAZE_SIDE)}};
        QD_FOR_CELLS(cell, bounds)
            maze.prices[cell.y][cell.x] =
                qd_random_chance(&random, 25) ? QD_BLOCKED : 1 + qd_random_below(&random, 5);
        const QdPathQuery query = {.diagonals = round % 2 == 0,
                                   .step_cost = maze_cost,
                                   .estimate = maze_estimate,
                                   .is_goal = maze_goal,
                                   .data = &maze};
        QdPoint end;
        int32_t paid = UNREACHED;
        if (qd_pathfinder_search(finder, &query, &end)) {
            qd_pathfinder_trace(finder, end, path);
            paid = 0;
            for (guint i = 1; i < path->len; i++)
                paid += maze_cost(end, g_array_index(path, QdPoint, i), 0, &maze);
            assert_int_equal(paid, qd_pathfinder_cost(finder, end));
        }
        assert_int_equal(paid, cheapest_by_brute_force(&maze, query.diagonals));
    }
}

TEST(a_save_keeps_links_and_permissions_and_a_failed_one_keeps_the_file)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *real = g_build_filename(folder, "real", NULL);
    g_autofree char *link = g_build_filename(folder, "link", NULL);
    assert_true(qd_file_write(real, "old", 3, NULL));
    assert_int_equal(g_chmod(real, 0640) | symlink("real", link), 0);
    assert_true(qd_file_write(link, "new", 3, NULL));

    // A size limit fails a write half way, as a full disk does.
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    const bool written = qd_file_write(link, "much too long", 13, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(error->message, "cannot be written");

    GStatBuf status;
    g_autofree char *contents = NULL;
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK) &&
                g_file_get_contents(real, &contents, NULL, NULL));
    assert_string_equal(contents, "new");
    assert_int_equal(g_stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(g_unlink(link) | g_unlink(real), 0);
    assert_int_equal(g_rmdir(folder), 0);
}

TEST(xml_is_escaped_as_saved_files_have_it)
{
    static const char TEXT[] = "<a> & &amp; &{b} 'é' \"😀\"\t\r\n";
    g_autoptr(GString) out = g_string_new(NULL);
    qd_xml_append_text(out, TEXT);
    assert_string_equal(out->str, "&lt;a&gt; &amp; &amp;amp; &amp;{b} 'é' \"😀\"\t&#13;\n");
    qd_xml_append_attribute(g_string_truncate(out, 0), "a", TEXT);
    assert_string_equal(out->str,
                        " a=\"&lt;a&gt; &amp; &amp;amp; &amp;{b} 'é' &quot;😀&quot;&#9;&#13;&#10;\"");
}

RUN_TESTS(CASE(xml_is_escaped_as_saved_files_have_it), CASE(numbers_read_as_people_write_them),
          CASE(a_number_with_two_readings_names_both), CASE(every_number_that_we_write_reads_back),
          CASE(a_grid_snapshot_never_changes), CASE(a_star_finds_the_cheapest_path_or_none),
          CASE(a_save_keeps_links_and_permissions_and_a_failed_one_keeps_the_file))
