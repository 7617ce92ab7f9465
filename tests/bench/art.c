#include "../random-art.h"
#include "cairo/level-cache.h"
#include "edit/workbench.h"
#include "report.h"

enum {
    RULES = 100,
    STEPS = 600,
    CELL = 32,
};

static const QdRect VIEW = {0, 0, 1280, 720};

static QdLevel *level_new(int32_t side)
{
    QdRandom random = qd_random_new(1, 0);
    return random_auto_level(&random, "blast", (QdPoint){side, side}, RULES);
}

// The edit with its step of history, and drawing again all that it changes. The copy of the view is left out.
static double time_brush(const QdLevel *level)
{
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    g_autoptr(cairo_surface_t) pixel = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(pixel);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    const QdRect shown = {0, 0, 32 * CELL, VIEW.height};
    qd_level_cache_draw(cache, cr, level, &(QdCamera){CELL}, shown, &(QdLevelView){0}, 1);
    const double start = now_ms();
    for (int i = 0; i < STEPS; i++) {
        const QdPoint cell = {i * 7 % 23, i * 5 % 22};
        const bool is_wall =
            qd_grid_get(qd_level_grid(qd_workbench_level(bench), QD_TERRAIN), cell) == QD_WALL;
        qd_workbench_choose_block(bench, is_wall ? QD_EMPTY : QD_WALL);
        qd_workbench_press(bench, qd_middle_of(cell), QD_PLAIN);
        qd_workbench_release(bench);
        qd_level_cache_draw(cache, cr, qd_workbench_level(bench), &(QdCamera){CELL}, shown, &(QdLevelView){0},
                            1);
    }
    return (now_ms() - start) / STEPS;
}

// With nothing kept: the sheet is decoded and the rules are compiled.
static double time_first_view(double cell)
{
    g_autoptr(QdLevel) level = level_new(1024);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, VIEW.width, VIEW.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const double start = now_ms();
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    qd_level_cache_draw(cache, cr, level, &(QdCamera){cell}, VIEW, &(QdLevelView){0}, 1);
    return now_ms() - start;
}

void bench_art(const char *folder)
{
    report("Art: first view of 1024 x 1024 with 100 rules, as it opens", time_first_view(CELL), "ms", AT_MOST,
           100);
    report("Art: the same with all of it in view", time_first_view(VIEW.height / 1024.0), "ms", AT_MOST, 100);
    report("Art: the same at 4 pixels a cell", time_first_view(4), "ms", NO_TARGET, 0);
    g_autoptr(QdLevel) small = level_new(32);
    g_autoptr(QdLevel) large = level_new(1024);
    report("Art: brush step with its auto tiles drawn, 32 x 32", time_brush(small), "ms", NO_TARGET, 0);
    report("Art: brush step with its auto tiles drawn, 1024 x 1024", time_brush(large), "ms", AT_MOST, 1);
}
