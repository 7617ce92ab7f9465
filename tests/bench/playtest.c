#include "cairo/backend.h"
#include "games/blast/blast.h"
#include "games/woods/woods.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "renderers.h"
#include "report.h"
#include "sim/analysis.h"
#include "sim/registry.h"
#include "sim/timeline.h"

enum {
    SEEKS = 40,
    MINUTES = 10,
};

static QdLevel *load(const char *folder, const char *name)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "..", name, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    return qd_level_load(file, problems);
}

// A seek is the session's, a new scene, and that scene's first frame.
static void time_seeks(const char *name, const QdLevel *level)
{
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    const QdStatus *status = qd_session_status(session);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && qd_game_of(level)->bots != NULL; seat++)
        qd_session_set_seat(session, seat, QD_WHO_HARD);
    qd_session_keep_timeline(session);
    const int32_t ticks = MINUTES * 60 * status->ticks_per_second;
    while (status->tick < ticks && qd_session_step(session, NULL))
        continue;
    g_assert(status->tick == ticks);
    const QdRenderer *renderer = qd_renderer_of(level);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1280, 600);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    double slowest = 0;
    for (int i = -SEEKS; i < SEEKS; i++) {
        const double start = now_ms();
        qd_session_seek(session, ticks - 1 - (i + SEEKS) % SEEKS * (ticks / SEEKS - 3));
        QdScene *scene = renderer->scene.create(session, &(QdAudience){0});
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        renderer->scene.draw(scene, &(QdFrame){list, {0, 0, 1280, 600}, 1, 20, 1});
        qd_draw_list_paint(list, cr, sprites);
        renderer->scene.free(scene);
        // The first round only fills the sprite cache, as playing the game would have.
        const double time = i >= 0 ? now_ms() - start : 0;
        slowest = MAX(slowest, time);
    }
    g_autofree char *seek = g_strdup_printf("Playtest: slowest seek in ten minutes of %s", name);
    g_autofree char *memory = g_strdup_printf("Playtest: the timeline of ten minutes of %s", name);
    report(seek, slowest, "ms", AT_MOST, 50);
    report(memory, (double)qd_session_timeline_size(session) / (1 << 20), "MB", AT_MOST,
           QD_TIMELINE_BYTES >> 20);
}

static double time_analysis(const QdLevel *level, int32_t threads)
{
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(threads, 100, &(QdProgress){0});
    const double start = now_ms();
    qd_analysis_free(qd_level_analyse(level, pool));
    return now_ms() - start;
}

void bench_playtest(const char *folder)
{
    g_autoptr(QdLevel) match = load(folder, "blast/11-the-big-match.level.xml");
    qd_level_set_setting(match, &qd_blast_rounds, qd_blast_rounds.max);
    for (size_t i = 0; i < qd_level_count(match, QD_OBJECTS); i++)
        qd_item_set_number(qd_level_edit(match, QD_OBJECTS, i), &qd_blast_lives, qd_blast_lives.max);
    time_seeks("Blast", match);

    g_autoptr(QdLevel) siege = load(folder, "woods/10-the-stag-king.level.xml");
    for (size_t i = 0, rows = qd_level_count(siege, QD_WOODS_WAVE_ROWS); i < 6 * rows; i++) {
        QdItem *row = qd_level_append(siege, qd_item_copy(qd_level_get(siege, QD_WOODS_WAVE_ROWS, i % rows)));
        qd_item_set_number(row, &qd_wave_number,
                           qd_item_number(row, &qd_wave_number) + 20 * (int64_t)(1 + i / rows));
    }
    qd_level_set_setting(siege, &qd_woods_growth, 0);
    time_seeks("Woods", siege);

    g_autoptr(QdLevel) escape = load(folder, "clockwork/10-the-great-escape.level.xml");
    time_seeks("Clockwork", escape);

    g_autoptr(QdLevel) arena = load(folder, "blast/01-crossroads.level.xml");
    const double alone = time_analysis(arena, 1);
    report("Analysis: 600 Blast rounds on one thread", alone / 1000, "s", NO_TARGET, 0);
    report("Analysis: two threads, times as fast as one", alone / time_analysis(arena, 2), "x", AT_LEAST,
           1.6);
}
