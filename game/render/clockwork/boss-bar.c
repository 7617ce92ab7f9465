#include "boss-bar.h"

#include "games/clockwork/boss.h"
#include "games/clockwork/camera.h"
#include "level/phrases.h"

enum {
    MAX_BARS = 3,
    /// More health than this is one unbroken bar.
    MAX_NOTCHES = 20,
};

static void draw_bar(const QdFrame *frame, const char *name, QdBossHealth health, int32_t row)
{
    const double unit = frame->view.height / 36.0;
    const QdVector size = {MIN(frame->view.width * 0.6, unit * 26), unit};
    const QdVector centre = {frame->view.x + frame->view.width / 2.0,
                             frame->view.y + frame->view.height - unit * (1.1 + 2 * row)};
    const QdVector corner = {centre.x - size.x / 2, centre.y - size.y / 2};
    qd_outline_rounded(frame->list, centre, (QdVector){size.x + unit / 2, size.y + unit / 2}, unit / 3);
    qd_draw_fill(frame->list, QD_INK, 0.9);
    qd_outline_rect(frame->list, corner, (QdVector){size.x * health.left / health.full, size.y});
    qd_draw_fill(frame->list, QD_RGB(0xf0483e), 1);
    const int32_t notches = health.full / QD_PIXELS(1);
    for (int32_t i = 1; i < notches && notches <= MAX_NOTCHES; i++) {
        qd_outline_rect(frame->list, (QdVector){corner.x + size.x * i / notches - unit / 10, corner.y},
                        (QdVector){unit / 5, size.y});
        qd_draw_fill(frame->list, QD_INK, 1);
    }
    qd_draw_text(frame->list, name, (QdVector){corner.x - unit, centre.y},
                 &(QdLettering){unit, QD_CREAM, QD_INK, corner.x - frame->view.x - 2 * unit, -1});
}

void qd_clockwork_draw_boss_bars(const QdClockworkScene *scene, const QdFrame *frame)
{
    const QdClockworkState *state = scene->state;
    if (state->room->boss_flag == 0 || frame->scale == 0)
        return;
    const QdRect view = qd_rect_grow(qd_view_rect(&state->camera.view), 2 * QD_CLOCKWORK_CELL);
    int32_t shown = 0;
    QD_FOR_ACTORS(actor, &state->runtime) {
        QdBossHealth health;
        if (actor->life == QD_ALIVE && shown < MAX_BARS && qd_boss_health(state->room, actor, &health) &&
            health.left > 0 && qd_rect_overlaps(view, actor->body))
            draw_bar(frame, qd_level_phrase(scene->level, actor->definition->title), health, shown++);
    }
}
