#include "../support.h"
#include "base/file.h"
#include "path/astar.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(numbers_read_as_people_write_them)
{
    static const char *const SPELLINGS[][2] = {
        {" 3.0 ", "3"}, {"1,5", "1.5"}, {"-.0625", "-0.0625"}, {"+100", "100"}, {"0.99999", "1"}};
    static const char *const WRONG[] = {"", "-", ".", "three", "1.2.3", "1 000", "1e3"};
    QdFixed value = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        assert_true(qd_fixed_parse(SPELLINGS[i][0], &value));
        assert_string_equal(qd_fixed_format(value).text, SPELLINGS[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++)
        assert_false(qd_fixed_parse(WRONG[i], &value));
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

RUN_TESTS(CASE(numbers_read_as_people_write_them), CASE(a_grid_snapshot_never_changes),
          CASE(a_star_finds_the_cheapest_path_or_none),
          CASE(a_save_keeps_links_and_permissions_and_a_failed_one_keeps_the_file))
