#include "cover.h"

#include "games/games.h"
#include "level-paint.h"
#include "level/level-xml.h"
#include "library.h"
#include "sim/trail.h"
#include "still.h"

enum {
    /// The scene sees the last ticks, so that their sparks and trails show.
    WATCHED_TICKS = 20,
};

static QdLevel *cover_level(const QdGame *game, const QdCover *cover)
{
    g_autoptr(GPtrArray) files = qd_library_shipped_levels(game->schema->name);
    g_autoptr(QdProblems) problems = qd_problems_new();
    return cover->level < files->len ? qd_level_load(files->pdata[cover->level], problems)
                                     : qd_game_usual_level(game);
}

static const QdCover *cover_of(const QdGame *game)
{
    const QdPainter *const *painter = qd_painters();
    while ((*painter)->schema != game->schema)
        painter++;
    return &(*painter)->cover;
}

static void paint(const QdFrame *still, void *game)
{
    const QdCover *cover = cover_of(game);
    g_autoptr(QdLevel) level = cover_level(game, cover);
    const QdPainter *painter = qd_painter_of(level);
    if (!qd_schema_has_terrain(qd_level_schema(level))) {
        cover->illustrate(still);
        return;
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) solution = {0};
    const bool is_solved = qd_run_of_solution(level, &solution, problems);
    g_autoptr(QdSession) session = qd_session_new(level, is_solved ? solution.seed : 1);
    qd_session_set_script(session, solution.inputs);
    for (int32_t seat = 1; !is_solved && seat <= QD_MOST_SEATS; seat++)
        qd_session_set_seat(session, seat, qd_game_usual_bot(game));
    for (int32_t tick = 0; tick < cover->tick - WATCHED_TICKS; tick++)
        qd_session_step(session, NULL);
    QdScene *scene = painter->scene_new(session, &(QdAudience){0});
    for (int32_t tick = 0; tick < WATCHED_TICKS && qd_session_step(session, NULL); tick++)
        painter->scene_observe(scene);

    // The whole level is laid out round the picture, so that the part that is wanted falls inside it.
    const double cell = (double)(int32_t)((double)still->view.height / cover->rows + 1);
    QdFrame frame = {still->cr,
                     still->sprites,
                     qd_rect_scale(qd_level_bounds(level), (int32_t)cell),
                     .blend = 1,
                     .calm = true,
                     .seconds = (double)qd_session_status(session)->tick /
                                qd_session_status(session)->ticks_per_second};
    const int32_t left = (int32_t)(cover->centre.x * cell) - still->view.width / 2;
    const int32_t top = (int32_t)(cover->centre.y * cell) - still->view.height / 2;
    frame.view.x = -CLAMP(left, 0, frame.view.width - still->view.width);
    frame.view.y = -CLAMP(top, 0, frame.view.height - still->view.height);
    painter->scene_draw(scene, &frame);
    painter->scene_free(scene);
}

GtkWidget *qd_cover_new(const QdGame *game, int width, int height)
{
    return qd_still_new(width, height, paint, (void *)game, NULL);
}
