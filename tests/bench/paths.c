#include "base/file.h"
#include "exchange/moving-ai.h"
#include "games/woods/woods.h"
#include "path/router.h"
#include "report.h"

#include <libtcod.h>
#include <math.h>

enum {
    /// libtcod is timed on every so many queries, since all of them would take it minutes.
    PEER_STRIDE = 10,
    LONE_QUERIES = 2000000,
};

typedef struct {
    QdPoint start, goal;
    double length;
} Query;

static char *read_text(const char *folder, const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat(folder, "/", name, suffix, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return qd_file_read_text(file, NULL);
}

static GArray *read_queries(const char *text)
{
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        int32_t numbers[4];
        if (g_strv_length(fields) != 9)
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
            numbers[i] = (int32_t)g_ascii_strtoll(fields[4 + i], NULL, 10);
        const Query query = {
            {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, g_ascii_strtod(fields[8], NULL)};
        g_array_append_val(queries, query);
    }
    return queries;
}

static float peer_cost(int from_x, int from_y, int to_x, int to_y, void *data)
{
    const QdCosts *costs = data;
    const uint8_t *to = &costs->cells[qd_costs_index(costs, (QdPoint){to_x, to_y})];
    return *to != 0 && to[from_x - to_x] != 0 && to[(ptrdiff_t)(from_y - to_y) * costs->stride] != 0 ? 1.0F
                                                                                                     : 0.0F;
}

// Milliseconds for the sampled queries: libtcod, A*, and jump point search.
static void time_map(const QdCosts *costs, const GArray *queries, double times[3])
{
    TCOD_path_t peer = TCOD_path_new_using_function(costs->bounds.width, costs->bounds.height, peer_cost,
                                                    (void *)costs, (float)G_SQRT2);
    g_autoptr(QdRouter) plain = qd_router_new(costs, QD_ROUTE_A_STAR);
    g_autoptr(QdRouter) jumping = qd_router_new(costs, QD_ROUTE_FASTEST);
    for (int method = 0; method < 3; method++) {
        const double start = now_ms();
        for (guint i = 0; i < queries->len; i += PEER_STRIDE) {
            const Query *query = &g_array_index(queries, Query, i);
            if (method == 0) {
                TCOD_path_compute(peer, query->start.x, query->start.y, query->goal.x, query->goal.y);
                continue;
            }
            const double length =
                (double)qd_router_measure(method == 1 ? plain : jumping, query->start, query->goal) /
                QD_ROUTE_UNIT;
            g_assert_cmpfloat_with_epsilon(length, query->length, query->length * 1e-5 + 1e-9);
        }
        times[method] = now_ms() - start;
    }
    TCOD_path_delete(peer);
}

static void time_no_path(void)
{
    g_autoptr(QdLevel) level = qd_level_new(&qd_woods_schema, 512, 512);
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){256, 0, 1, 512}, QD_WALL);
    g_auto(QdCosts) costs = qd_woods.costs(level);
    g_autoptr(QdRouter) router = qd_router_new(&costs, QD_ROUTE_FASTEST);
    const double start = now_ms();
    for (int32_t i = 0; i < LONE_QUERIES; i++)
        g_assert(qd_router_measure(router, (QdPoint){i % 251, i % 509}, (QdPoint){257 + i % 241, i % 503}) ==
                 QD_NO_ROUTE);
    report("Paths: a query with no path", (now_ms() - start) * 1000 / LONE_QUERIES, "µs", AT_MOST, 1);
}

void bench_paths(const char *folder)
{
    static const char *const MAPS[] = {"arena",      "den520d",        "Berlin_0_256",
                                       "16room_000", "random512-10-0", "maze512-32-0"};
    g_autofree char *maps = g_build_filename(folder, "../../../../shared/data/movingai", NULL);
    g_autofree char *beside = g_canonicalize_filename(maps, NULL);
    time_no_path();
    double totals[3] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(MAPS); i++) {
        g_autofree char *map = read_text(beside, MAPS[i], ".map");
        g_autofree char *scenario = read_text(beside, MAPS[i], ".map.scen");
        if (map == NULL || scenario == NULL) {
            printf("Paths: skipped, since the Moving AI maps are not in %s\n", beside);
            return;
        }
        g_autoptr(QdLevel) model = qd_level_new(&qd_woods_schema, 1, 1);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_moving_ai_parse(model, map, problems);
        g_auto(QdCosts) costs = qd_woods.costs(level);
        g_autoptr(GArray) queries = read_queries(scenario);
        double times[3];
        time_map(&costs, queries, times);
        const double count = ceil((double)queries->len / PEER_STRIDE);
        printf("  %-16s ms a query: libtcod %8.4f, A* %7.4f, jump points %7.4f\n", MAPS[i], times[0] / count,
               times[1] / count, times[2] / count);
        for (int method = 0; method < 3; method++)
            totals[method] += times[method];
    }
    report("Paths: A*, times as fast as libtcod", totals[0] / totals[1], "x", AT_LEAST, 3);
    report("Paths: jump point search, times as fast as libtcod", totals[0] / totals[2], "x", AT_LEAST, 20);
}
