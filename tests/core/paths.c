#include "woods-support.h"

#include "exchange/moving-ai.h"
#include "path/router.h"

#include <math.h>

// The least cost from every cell to the goal, by relaxing until nothing changes.
static double *slow_distances(const QdCosts *costs, QdPoint goal)
{
    double *distances = g_new0(double, qd_costs_size(costs));
    for (size_t i = 0; i < qd_costs_size(costs); i++)
        distances[i] = INFINITY;
    distances[qd_costs_index(costs, goal)] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        QD_FOR_CELLS(cell, costs->bounds) {
            for (int i = 0; i < QD_NEIGHBOURS && qd_costs_get(costs, cell) != 0; i++) {
                const QdPoint next = qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]);
                const double through = distances[qd_costs_index(costs, next)] +
                                       qd_costs_get(costs, next) * (i < QD_DIRECTIONS ? 1 : G_SQRT2);
                if (qd_costs_get(costs, (QdPoint){next.x, cell.y}) == 0 ||
                    qd_costs_get(costs, (QdPoint){cell.x, next.y}) == 0 ||
                    through >= distances[qd_costs_index(costs, cell)] - 1e-9)
                    continue;
                distances[qd_costs_index(costs, cell)] = through;
                has_changed = true;
            }
        }
    }
    return distances;
}

static void assert_near(double found, double expected, double tolerance)
{
    if (isinf(found) != isinf(expected) || fabs(found - expected) > tolerance)
        fail_msg("%f is not %f", found, expected);
}

static double measure(QdRouter *router, QdPoint start, QdPoint goal)
{
    const int64_t cost = qd_router_measure(router, start, goal);
    return cost == QD_NO_ROUTE ? INFINITY : (double)cost / QD_ROUTE_UNIT;
}

TEST(a_star_jump_points_and_fields_all_find_the_least_cost)
{
    static const char *const GROUNDS[] = {"..#", "......#", "............#", "....,,#", "...,x~"};
    QdRandom random = {3};
    for (int round = 0; round < rounds(600); round++) {
        g_autoptr(QdLevel) level = random_wood(&random, GROUNDS[round % 5], round % 5 >= 3 ? 3 : 0);
        g_auto(QdCosts) costs = qd_woods.costs(level);
        const QdPoint goal = random_free_cell(&costs, &random);
        if (goal.x < 0)
            continue;
        double *truth = slow_distances(&costs, goal);
        g_autoptr(QdRouter) plain = qd_router_new(&costs, QD_ROUTE_A_STAR);
        g_autoptr(QdRouter) fastest = qd_router_new(&costs, QD_ROUTE_FASTEST);
        g_autoptr(QdField) field = qd_field_new(&costs);
        qd_field_begin(field, QD_UNREACHED);
        qd_field_add_goal(field, goal);
        while (qd_field_is_working(field)) {
            assert_int_equal(qd_field_distance(field, goal), QD_UNREACHED);
            qd_field_work(field, &costs, 7);
        }
        QD_FOR_CELLS(start, costs.bounds) {
            const double expected = truth[qd_costs_index(&costs, start)];
            const uint32_t distance = qd_field_distance(field, start);
            assert_near(measure(plain, start, goal), expected, 1e-7);
            assert_near(measure(fastest, start, goal), expected, 1e-7);
            assert_near(distance == QD_UNREACHED ? INFINITY : (double)distance / QD_FIELD_STRAIGHT, expected,
                        1e-3);
            assert_int_equal(qd_router_begin(plain, start, goal), !isinf(expected));
        }
        g_free(truth);
    }
}

TEST(a_cell_is_blocked_by_whatever_blocks_any_sixteenth_of_it)
{
    QdRandom random = {4};
    for (int round = 0; round < rounds(200); round++) {
        g_autoptr(QdLevel) level = random_wood(&random, ".....,#x", 12);
        g_auto(QdCosts) costs = qd_woods.costs(level);
        g_autofree uint8_t *kinds = paint_sixteenths(level);
        QD_FOR_CELLS(cell, costs.bounds) {
            uint8_t worst = QD_WOODS_GRASS;
            QD_FOR_CELLS(at, qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS))
                worst = MAX(worst, kinds[qd_rect_index(qd_rect_scale(costs.bounds, QD_SIXTEENTHS), at)]);
            assert_int_equal(qd_costs_get(&costs, cell), worst >= QD_WOODS_WATER ? 0 : worst + 1);
        }
    }
}

TEST(moving_ai_maps_are_read_as_they_come_and_faults_are_named)
{
    static const char *const FAULTS[][2] = {
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.\n",
         "F:6: error: this row has 1 cell, but the header gives a width of 2"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "the map ends after 1 row"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "more rows than the height of 1"},
        {"type octile\nheight 1\nwidth 2\nmap\n.é\n", "`é` in column 2 is not a Moving AI terrain"},
        {"type octile\nheight 9999\nwidth 2\nmap\n", "`height` must be from 1 to 2048"},
        {"type hex\n", "not `type hex`"},
        {"type octile\nheight 1\nmap\n.\n", "does not give the map’s `width`"},
        {"", "ends before the line `map`"},
    };
    g_autoptr(QdLevel) model = qd_level_new(&qd_woods_schema, 1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_moving_ai_parse(model, FAULTS[i][0], problems));
        g_autofree char *text = problems_text(problems);
        assert_contains(text, FAULTS[i][1]);
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level =
        qd_moving_ai_parse(model, "\nTYPE Octile\n Width\t4\nheight 2 \nMAP\n.G@O \ntSW.\n\n", problems);
    assert_rows(level, "..## #,~.");
}

RUN_TESTS(CASE(a_star_jump_points_and_fields_all_find_the_least_cost),
          CASE(a_cell_is_blocked_by_whatever_blocks_any_sixteenth_of_it),
          CASE(moving_ai_maps_are_read_as_they_come_and_faults_are_named))
