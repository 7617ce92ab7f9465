#include "framing.h"

#include "games/clockwork/camera.h"
#include "games/clockwork/heroes.h"
#include "scripted.h"

#include <math.h>

/// In a window that shows less than the view, the hero is kept this share of it from its edges.
static const double HERO_MARGIN = 0.3;

static double between(int32_t from, int32_t to, double blend)
{
    return (from + ((double)to - from) * blend) / QD_CLOCKWORK_CELL;
}

static QdVector centre_at(const QdClockworkScene *scene, double blend)
{
    return (QdVector){between(scene->previous_view.centre.x, scene->view.centre.x, blend),
                      between(scene->previous_view.centre.y, scene->view.centre.y, blend)};
}

// The window slides within the view, by no more than it falls short of it.
static double keep_in_sight(double centre, double hero, double shown, double wanted)
{
    const double reach = shown * (0.5 - HERO_MARGIN);
    const double slack = MAX(wanted - shown, 0) / 2;
    return CLAMP(CLAMP(centre, hero - reach, hero + reach), centre - slack, centre + slack);
}

QdCamera qd_clockwork_frame_view(const QdClockworkScene *scene, const QdFrame *frame)
{
    const QdRect bounds = qd_level_bounds(scene->level);
    const double rows = between(scene->previous_view.height, scene->view.height, frame->blend);
    if (frame->scale == 0 || rows <= 0)
        return qd_camera_fit(bounds, frame->view, INFINITY);
    const double columns = rows * QD_VIEW_ASPECT;
    const double loose = MAX(frame->min_cell, frame->view.height / rows);
    const double strict = MIN(frame->view.height / rows, frame->view.width / MIN(columns, bounds.width));
    // Easing never quite arrives, and a cell is a whole number of pixels.
    const double cell = MAX(loose + (strict - loose) * scene->strictness + 0.01, 1);
    QdVector centre = centre_at(scene, frame->blend);
    const QdActor *hero = qd_lead_hero(scene->state);
    if (hero != NULL) {
        const QdVector feet = qd_actor_feet_at(hero, frame->blend);
        centre = (QdVector){keep_in_sight(centre.x, feet.x, frame->view.width / floor(cell), columns),
                            keep_in_sight(centre.y, feet.y, frame->view.height / floor(cell), rows)};
    }
    return qd_camera_follow(bounds, frame->view, cell, centre);
}

void qd_clockwork_draw_trailing_edge(const QdClockworkScene *scene, const QdFrame *frame,
                                     const QdCamera *camera)
{
    if (!qd_view_scrolls(scene->state) || frame->scale == 0)
        return;
    const QdVector centre = centre_at(scene, frame->blend);
    const double rows = between(scene->previous_view.height, scene->view.height, frame->blend);
    const QdPoint step = qd_direction_step(scene->state->camera.area->direction);
    const QdPoint edge = qd_camera_to_pixel(
        camera, (QdVector){centre.x - step.x * rows * QD_VIEW_ASPECT / 2, centre.y - step.y * rows / 2});
    const QdRect view = frame->view;
    enum {
        BANDS = 12
    };
    for (int32_t band = 0; band < BANDS; band++) {
        const int32_t inset = (int32_t)(camera->cell * band / BANDS);
        const QdPoint at = {edge.x + step.x * inset, edge.y + step.y * inset};
        const QdRect behind = {step.x < 0 ? at.x : view.x, step.y < 0 ? at.y : view.y,
                               step.x > 0 ? at.x - view.x : view.width,
                               step.y > 0 ? at.y - view.y : view.height};
        qd_draw_box(frame->list, qd_rect_intersect(behind, view), QD_INK, 0.09);
    }
}
