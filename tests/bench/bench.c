#include "boot.h"
#include "cairo/backend.h"
#include "cairo/level-cache.h"
#include "edit/structure.h"
#include "edit/workbench.h"
#include "games/blast/blast.h"
#include "report.h"

#include <malloc.h>

enum {
    LARGE = 1024,
    SMALL = 32,
    STROKES = 1000,
    STROKE_CELLS = 40
};

// An arena, with two art layers that are full of varied tiles.
static QdLevel *busy_level(int32_t side)
{
    QdLevel *level = qd_blast.generators->generate(&(QdRecipe){side, side, 1, {60, 100}});
    const QdRect bounds = qd_level_bounds(level);
    for (int depth = QD_BEHIND; depth <= QD_IN_FRONT; depth++) {
        QdLayer *layer = qd_layers_add(level, "Art", (QdDepth)depth);
        QD_FOR_CELLS(cell, bounds)
            qd_grid_set(&layer->cells, cell,
                        qd_tile_pack((QdTile){.number = (uint32_t)(cell.x * 7 + cell.y * 13 + depth) % 24}));
    }
    return level;
}

static QdWorkbench *bench_new(const QdLevel *level)
{
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

static void stroke(QdWorkbench *bench, int number, int32_t length)
{
    const int32_t side = qd_level_bounds(qd_workbench_level(bench)).width;
    const QdPoint start = {number * 37 % side, number * 101 % side};
    qd_workbench_choose_block(bench, (gunichar) "BRX"[number % 3]);
    qd_workbench_press(bench, qd_middle_of(start), QD_PLAIN);
    for (int32_t i = 1; i < length; i++)
        qd_workbench_drag(bench, qd_middle_of((QdPoint){start.x + i, start.y + i / 2}));
    qd_workbench_release(bench);
}

static double time_brush(const QdLevel *level)
{
    g_autoptr(QdWorkbench) bench = bench_new(level);
    const double start = now_ms();
    for (int i = 0; i < STROKES; i++)
        stroke(bench, i, 1);
    return (now_ms() - start) / STROKES;
}

static double time_fill(const QdLevel *busy)
{
    enum {
        FILLS = 10
    };
    g_autoptr(QdLevel) level = qd_level_copy(busy);
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), qd_level_bounds(level), QD_EMPTY);
    g_autoptr(QdWorkbench) bench = bench_new(level);
    QdToolOptions options = *qd_workbench_options(bench);
    options.tool = QD_TOOL_FILL;
    const double start = now_ms();
    for (int i = 0; i < FILLS; i++) {
        options.block = i % 2 == 0 ? QD_WALL : QD_CRUMBLING;
        qd_workbench_set_options(bench, options);
        qd_workbench_press(bench, qd_middle_of((QdPoint){5, 5}), QD_PLAIN);
        qd_workbench_release(bench);
    }
    return (now_ms() - start) / FILLS;
}

static double history_megabytes(const QdLevel *level)
{
    g_autoptr(QdWorkbench) bench = bench_new(level);
    const size_t before = mallinfo2().uordblks;
    for (int i = 0; i < STROKES; i++)
        stroke(bench, i, STROKE_CELLS);
    return (double)(mallinfo2().uordblks - before) / 1e6;
}

static void time_redraws(const QdLevel *level)
{
    enum {
        FRAMES = 30
    };
    static const double CELLS[] = {1, 2, 4, 7, 8, 12, 16, 32, 64, 128, 256};
    const QdRect view = {0, 0, 1920, 1080};
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    double slowest[2] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        const QdCamera camera = {CELLS[i], {-7, -11}};
        for (int is_warm = 0; is_warm < 2; is_warm++) {
            const int frames = is_warm ? FRAMES : 1;
            const double start = now_ms();
            for (int frame = 0; frame < frames; frame++) {
                qd_paint_paper(cr, view, camera.origin, 16, false);
                qd_level_cache_draw(cache, cr, level, &camera, view, &(QdLevelView){0}, 1);
            }
            const double each = (now_ms() - start) / frames;
            slowest[is_warm] = MAX(slowest[is_warm], each);
        }
    }
    report("1080p redraw, caches warm, slowest zoom", slowest[1], "ms", AT_MOST, 8);
    report("1080p redraw, first frame at a new zoom, slowest zoom", slowest[0], "ms", NO_TARGET, 0);
}

static void bench_editor(const char *folder)
{
    g_autoptr(QdLevel) large = busy_level(LARGE);
    g_autoptr(QdLevel) small = busy_level(SMALL);
    const double on_small = time_brush(small);
    report("Brush step with its history entry, 32 x 32", on_small, "ms", NO_TARGET, 0);
    report("Brush step with its history entry, 1024 x 1024", time_brush(large), "ms", AT_MOST,
           MIN(MAX(0.1, 2 * on_small), 2));
    report("Fill of the whole 1024 x 1024 level", time_fill(large), "ms", AT_MOST, 50);
    report("History of 1,000 strokes of 40 cells", history_megabytes(large), "MB", AT_MOST, 50);
    time_redraws(large);
}

// Takes the folder of the shipped levels, and optionally the name of the one part to run.
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(const char *folder);
    } PARTS[] = {{"editor", bench_editor},     {"blast", bench_blast},         {"briscola", bench_briscola},
                 {"woods", bench_woods},       {"clockwork", bench_clockwork}, {"paths", bench_paths},
                 {"playtest", bench_playtest}, {"projects", bench_projects},   {"frames", bench_frames},
                 {"art", bench_art},           {"scripts", bench_scripts},     {"campaign", bench_campaign}};
    qd_boot();
    g_return_val_if_fail(argc > 1, 2);
    printf("%-68s %12s %-3s %-17s %6s\n", "Measure", "Figure", "", "Target", "Ratio");
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        g_autofree char *folder = g_build_filename(argv[1], PARTS[i].name, NULL);
        // Solving the campaign takes longer than all the rest.
        if (argc == 2 ? PARTS[i].run != bench_campaign : strcmp(argv[2], PARTS[i].name) == 0)
            PARTS[i].run(folder);
    }
    return 0;
}
