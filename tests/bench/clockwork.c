#include "games/clockwork/generate.h"
#include "games/clockwork/schema.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/state.h"
#include "games/clockwork/step.h"
#include "level/project-files.h"
#include "level/query.h"
#include "level/rooms.h"
#include "level/types.h"
#include "report.h"
#include "sim/solve.h"

enum {
    WARM_TICKS = 30,
    TICKS = 300,
    PEN = 10,
    PENS_A_ROW = 100,
};

static void add(QdLevel *level, const char *type, QdPoint cell)
{
    qd_level_add_object(level, qd_level_find_object_type(level, type, NULL), cell);
}

// The hero runs and jumps all the while.
static double time_ticks(const QdLevel *level, int32_t ticks)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_new(level, 1);
    double start = 0;
    for (int32_t tick = -WARM_TICKS; tick < ticks; tick++) {
        const uint32_t held = 1U << (tick / 100 % 2 == 0 ? QD_KEY_RIGHT : QD_KEY_LEFT) |
                              (uint32_t)(tick / 20 % 2 != 0) << QD_KEY_JUMP;
        start = tick == 0 ? now_ms() : start;
        qd_clockwork_step(state, held, held & ~state->held);
    }
    return (now_ms() - start) / ticks;
}

// Pens of five: three beetles, a kettle over them and a moth.
static double time_crowd(int32_t count)
{
    const int32_t rows = count / 5 / PENS_A_ROW;
    g_autoptr(QdLevel) level = qd_level_new(&qd_clockwork_schema, PENS_A_ROW * PEN, rows * 4);
    QD_FOR_CELLS(pen, ((QdRect){0, 0, PENS_A_ROW, rows})) {
        const QdPoint corner = {pen.x * PEN, pen.y * 4};
        qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){corner.x, corner.y + 3, PEN, 1},
                     QD_WALL);
        qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){corner.x, corner.y, 1, 3}, QD_WALL);
        for (int32_t i = 0; i < 3; i++)
            add(level, "beetle", qd_point_add(corner, (QdPoint){3 + 2 * i, 2}));
        add(level, "kettle", qd_point_add(corner, (QdPoint){2, 1}));
        add(level, "moth", qd_point_add(corner, (QdPoint){8, 0}));
    }
    add(level, "hero", (QdPoint){1, 2});
    return time_ticks(level, TICKS);
}

static double time_blocks(const char *symbols)
{
    g_autoptr(QdLevel) level = qd_level_new(&qd_clockwork_schema, 2048, 256);
    QD_FOR_CELLS(cell, ((QdRect){0, 0, 2048, 248}))
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                    (gunichar)symbols[(size_t)(cell.x + cell.y) % strlen(symbols)]);
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){0, 255, 2048, 1}, QD_WALL);
    add(level, "hero", (QdPoint){5, 254});
    double best = G_MAXDOUBLE;
    for (int run = 0; run < 5; run++) {
        const double time = time_ticks(level, 200000);
        best = MIN(best, time);
    }
    return best;
}

static bool goes_on(double done, void *data)
{
    return true;
}

void bench_clockwork(const char *folder)
{
    const double crowd = time_crowd(10000);
    report("Clockwork: a tick of 10,000 objects", crowd, "ms", AT_MOST, 4);
    report("Clockwork: that, times a tick of 1,000", crowd / time_crowd(1000), "x", AT_MOST, 12);
    report("Clockwork: 2048 x 256 untouched blocks, times an empty level",
           time_blocks("xso^c}k") / time_blocks("."), "x", AT_MOST, 1.1);
    double slowest = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        g_autoptr(QdLevel) level = qd_clockwork_generators->generate(&(QdRecipe){100, 20, seed, {55}});
        const double start = now_ms();
        const double seconds = qd_level_solve(level, &(QdSolveRequest){100}, &(QdProgress){goes_on})
                                   ? (now_ms() - start) / 1000
                                   : G_MAXFLOAT;
        slowest = MAX(slowest, seconds);
    }
    report("Clockwork: solving 100 x 20, the slowest of ten levels", slowest, "s", AT_MOST, 10);
}

// The numbered levels, each without its stored solution.
void bench_campaign(const char *folder)
{
    g_autoptr(GFile) file =
        g_file_new_build_filename(folder, "../clockwork/clockwork" QD_PROJECT_SUFFIX, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProject) project = qd_project_load(file, problems);
    int32_t solved = 0;
    double slowest = 0;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        if (!g_ascii_isdigit(*qd_entry_file(entry)))
            continue;
        g_autoptr(QdLevel) level = qd_level_with_rooms(entry->level, project);
        qd_level_clear(level, QD_SOLUTIONS);
        const double start = now_ms();
        solved += qd_level_solve(level, &(QdSolveRequest){100}, &(QdProgress){goes_on});
        const double seconds = (now_ms() - start) / 1000;
        slowest = MAX(slowest, seconds);
    }
    report("Campaign: levels of the 30 that the solver clears unaided", solved, "", AT_LEAST, 27);
    report("Campaign: the longest that it takes", slowest, "s", NO_TARGET, 0);
}
