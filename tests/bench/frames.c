#include "cairo/backend.h"
#include "level/level-xml.h"
#include "renderers.h"
#include "report.h"
#include "sim/registry.h"
#include "sim/replay.h"
#include "sim/trail.h"

#include <malloc.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    COPIES = 200,
    REPEATS = 5,
    /// Drawing every tick of every level would take an hour. Effects last longer than this.
    SAMPLED_TICKS = 12,
    MAX_SECONDS = 120,
    HOUR_SECONDS = 3600,
};

typedef struct {
    cairo_surface_t *surface;
    cairo_t *cr;
    QdSprites *sprites;
} Screen;

static Screen screen_new(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    return (Screen){surface, cairo_create(surface), qd_sprites_new()};
}

static void screen_clear(Screen *screen)
{
    cairo_destroy(screen->cr);
    cairo_surface_destroy(screen->surface);
    qd_sprites_free(screen->sprites);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Screen, screen_clear)

static double time_copy(const Screen *screen)
{
    g_auto(Screen) source = screen_new();
    qd_paint_paper(source.cr, (QdRect){0, 0, WIDTH, HEIGHT}, (QdPoint){0, 0}, 16, false);
    g_autoptr(cairo_t) cr = cairo_create(screen->surface);
    cairo_set_source_surface(cr, source.surface, 0, 0);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    const double start = now_ms();
    for (int i = 0; i < COPIES; i++)
        cairo_paint(cr);
    return (now_ms() - start) / COPIES;
}

// Played by its solution, or else by bots.
static QdSession *session_new(const QdLevel *level, uint64_t seed)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) solution = {0};
    const bool is_solved = qd_run_of_solution(level, &solution, problems);
    QdSession *session = qd_session_new(level, is_solved ? solution.seed : seed);
    qd_session_set_script(session, solution.inputs);
    for (int32_t seat = 1; !is_solved && seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, qd_game_default_bot(qd_game_of(level)));
    return session;
}

static double time_frame(const Screen *screen, const QdRenderer *renderer, QdScene *scene, double seconds)
{
    const QdRect view = {0, 0, WIDTH, HEIGHT};
    const double start = now_ms();
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    renderer->scene.draw(scene, &(QdFrame){list, qd_rect_grow(view, -8), 1, 20, 1, seconds, .paper = view});
    qd_draw_list_paint(list, screen->cr, screen->sprites);
    return now_ms() - start;
}

// A frame that is the slowest so far is drawn again, so that neither a new sprite nor a hiccup counts.
static double play(const Screen *screen, const QdLevel *level, uint64_t seed, int32_t every, double *seconds)
{
    const QdRenderer *renderer = qd_renderer_of(level);
    g_autoptr(QdSession) session = session_new(level, seed);
    const QdStatus *status = qd_session_status(session);
    QdScene *scene = renderer->scene.create(session, &(QdAudience){0});
    double slowest = 0;
    double now = 0;
    for (int32_t frame = 0; !status->over && now < MAX_SECONDS; frame++) {
        now += 1.0 / (status->ticks_per_second > 0 ? status->ticks_per_second : 60);
        const bool goes =
            renderer->scene.advance == NULL || renderer->scene.advance(scene, now).pace == QD_PACE_GO;
        if (goes && qd_session_step(session, NULL))
            renderer->scene.observe(scene);
        double time = frame % every == 0 ? time_frame(screen, renderer, scene, now) : 0;
        for (int i = 0; i < REPEATS && time > slowest; i++) {
            const double again = time_frame(screen, renderer, scene, now);
            time = MIN(time, again);
        }
        slowest = MAX(slowest, time);
    }
    renderer->scene.free(scene);
    *seconds += now;
    return slowest;
}

static GPtrArray *levels_of(const char *folder, const QdGame *game)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    g_autofree char *path = g_build_filename(folder, game->schema->name, NULL);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    for (const char *name = files != NULL ? g_dir_read_name(files) : NULL; name != NULL;
         name = g_dir_read_name(files)) {
        g_autoptr(GFile) file = g_file_new_build_filename(path, name, NULL);
        if (g_str_has_suffix(name, QD_LEVEL_SUFFIX))
            g_ptr_array_add(levels, qd_level_load(file, problems));
    }
    if (files == NULL)
        g_ptr_array_add(levels, qd_game_default_level(game));
    return levels;
}

static double megabytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

// The sprite cache has a limit of its own, so it is emptied before each reading.
static void measure_growth(const Screen *screen, const QdGame *game, const GPtrArray *levels)
{
    g_return_if_fail(levels->len > 0);
    double readings[2];
    uint64_t seed = 0;
    for (int hour = 0; hour < 2; hour++) {
        for (double seconds = 0; seconds < (hour == 0 ? HOUR_SECONDS / 6 : HOUR_SECONDS); seed++)
            play(screen, levels->pdata[seed % levels->len], seed, SAMPLED_TICKS * 100, &seconds);
        qd_sprites_forget(screen->sprites);
        readings[hour] = megabytes_in_use();
    }
    g_autofree char *measure =
        g_strdup_printf("Memory: growth in an hour of %s, after ten minutes", game->schema->label);
    report(measure, readings[1] - readings[0], "MB", AT_MOST, 0.5);
}

void bench_frames(const char *folder)
{
    g_autofree char *top = g_path_get_dirname(folder);
    g_auto(Screen) screen = screen_new();
    const double copy = time_copy(&screen);
    report("Frames: a plain copy at 1080p", copy, "ms", NO_TARGET, 0);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        g_autoptr(GPtrArray) levels = levels_of(top, *game);
        double slowest = 0;
        double seconds = 0;
        for (guint i = 0; i < levels->len; i++) {
            const double time = play(&screen, levels->pdata[i], 1, SAMPLED_TICKS, &seconds);
            slowest = MAX(slowest, time);
        }
        g_autofree char *measure =
            g_strdup_printf("Frames: the busiest tick of %s at 1080p", (*game)->schema->label);
        report(measure, slowest, "ms", AT_MOST, 6 * copy);
        measure_growth(&screen, *game, levels);
    }
}
