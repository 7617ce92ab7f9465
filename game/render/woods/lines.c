#include "lines.h"

#include "games/woods/allies.h"
#include "games/woods/enemies.h"

#include <math.h>

enum {
    MAX_ROUTES = 32,
    MAX_RAYS = 64,
    FIELD_RAYS = 180,
    BANK_RAYS = 72,
};

#define HOT QD_RGB(0xff9d5c)
#define BREAKING_THROUGH QD_RGB(0xf58fc0)

static QdVector pixel_of(const QdCamera *camera, QdVector place)
{
    return (QdVector){camera->origin.x + place.x * camera->cell, camera->origin.y + place.y * camera->cell};
}

static void line_to(QdDrawList *list, const QdCamera *camera, QdVector place)
{
    qd_outline_line(list, pixel_of(camera, place));
}

static void stroke(QdDrawList *list, QdColour colour, double alpha, double width)
{
    qd_draw_stroke(list, colour, alpha, (QdPen){width, .is_round = true});
}

// A chevron in each cell, pointing the way. Those that `covered` already has are left out.
static void trace_route(const QdField *field, const QdField *covered, QdPoint cell, const QdFrame *frame,
                        const QdCamera *camera)
{
    const QdRect visible = qd_rect_grow(qd_camera_cells(camera, frame->view), 1);
    const double drift = frame->calm ? 0.5 : fmod(frame->seconds * 0.9, 1);
    for (QdPoint next = qd_field_next(field, cell); !qd_point_equal(next, cell);
         cell = next, next = qd_field_next(field, cell)) {
        const bool is_shared = covered != NULL && qd_point_equal(qd_field_next(covered, cell), next);
        covered = is_shared ? covered : NULL;
        if (is_shared || !qd_rect_contains(visible, cell))
            continue;
        const QdPoint step = qd_point_sub(next, cell);
        const QdVector tip = {cell.x + 0.5 + step.x * drift, cell.y + 0.5 + step.y * drift};
        const double arm = 0.13 / hypot(step.x, step.y);
        qd_outline_move(frame->list, pixel_of(camera, (QdVector){tip.x - (step.x + step.y) * arm,
                                                                 tip.y - (step.y - step.x) * arm}));
        line_to(frame->list, camera, tip);
        line_to(frame->list, camera,
                (QdVector){tip.x - (step.x - step.y) * arm, tip.y - (step.y + step.x) * arm});
    }
}

static bool sends_breakers(const QdWoodsState *state, const QdGate *gate)
{
    QD_FOR_EACH(const QdSquad, squad, state->squads) {
        if (qd_enemy_stats[squad->kind].breaks_through && squad->sent < squad->count &&
            (squad->gate == QD_EVERY_GATE || squad->gate == gate->number))
            return true;
    }
    return false;
}

void qd_woods_draw_routes(const QdWoodsState *state, const QdField *open, const QdFrame *frame,
                          const QdCamera *camera, double alpha)
{
    open = open != NULL ? open : state->open.field;
    const double width = MAX(camera->cell * 0.08, 1.5);
    for (guint i = 0; i < MIN(state->gates->len, MAX_ROUTES); i++) {
        const QdGate *gate = &g_array_index(state->gates, QdGate, i);
        const bool is_open = qd_field_distance(open, gate->cell) != QD_UNREACHED;
        if (!is_open || sends_breakers(state, gate))
            trace_route(state->siege.field, is_open ? open : NULL, gate->cell, frame, camera);
        stroke(frame->list, BREAKING_THROUGH, alpha, width);
        trace_route(open, NULL, gate->cell, frame, camera);
        stroke(frame->list, QD_CREAM, alpha, width);
    }
}

void qd_woods_draw_flight(const QdWoodsTerrain *terrain, QdMissile missile, int32_t reach,
                          const QdFrame *frame, const QdCamera *camera)
{
    QdDrawList *list = frame->list;
    QdRay rays[MAX_RAYS];
    const size_t count = qd_missile_trace(missile, terrain, reach, rays, MAX_RAYS);
    const double width = MAX(camera->cell * 0.07, 1.5);
    for (const QdRay *ray = rays; ray < rays + count; ray++) {
        const QdColour colour = ray->bounces > 0 ? HOT : QD_CREAM;
        line_to(list, camera, qd_woods_vector(ray->from));
        line_to(list, camera, qd_woods_vector(ray->to));
        qd_draw_stroke(list, colour, 0.85, (QdPen){width, true, width * 2, width * 3});
        if (ray->distance + ray->length < reach) {
            const QdPoint end = qd_camera_to_pixel(camera, qd_woods_vector(ray->to));
            qd_outline_circle(list, (QdVector){end.x, end.y}, width * 1.8);
            qd_draw_fill(list, colour, 0.85);
        }
    }
}

static void draw_rebounds(const QdWoodsState *state, const QdAllyStats *stats, QdPoint centre,
                          const QdFrame *frame, const QdCamera *camera)
{
    for (int32_t i = 0; i < BANK_RAYS; i++) {
        QdRay rays[QD_ALLY_RANKS + 1];
        const size_t count =
            qd_missile_trace(qd_missile_new(centre, QD_FULL_TURN * (2 * i + 1) / 2 / BANK_RAYS,
                                            state->shot_speed, MIN(stats->bounces, state->shot_bounces)),
                             &state->terrain, stats->range, rays, G_N_ELEMENTS(rays));
        for (size_t n = 1; n < count; n++) {
            line_to(frame->list, camera, qd_woods_vector(rays[n].from));
            line_to(frame->list, camera, qd_woods_vector(rays[n].to));
            stroke(frame->list, HOT, 0.4, MAX(camera->cell * 0.05, 1));
        }
    }
}

void qd_woods_draw_field_of_fire(const QdWoodsState *state, QdAllyKind kind, int32_t rank, QdPoint cell,
                                 const QdFrame *frame, const QdCamera *camera)
{
    const QdAllyStats *stats = &qd_ally_stats[kind][rank];
    const QdPoint centre = qd_woods_centre(cell);
    const bool shoots = kind == QD_SHOOTER || kind == QD_BANKER;
    if (stats->range == 0)
        return;
    for (int32_t i = 0; i < FIELD_RAYS; i++) {
        const QdFixed degrees = QD_FULL_TURN * (2 * i + 1) / 2 / FIELD_RAYS;
        const QdLongPoint spoke = qd_rotate((QdLongPoint){stats->range, 0}, degrees);
        QdRay ray = {.to = {centre.x + (int32_t)spoke.x, centre.y + (int32_t)spoke.y}};
        if (shoots)
            qd_missile_trace(qd_missile_new(centre, degrees, state->shot_speed, 0), &state->terrain,
                             stats->range, &ray, 1);
        line_to(frame->list, camera, qd_woods_vector(ray.to));
    }
    qd_outline_close(frame->list);
    qd_draw_fill(frame->list, shoots ? QD_GOLD : QD_RGB(0x9fdcff), 0.22);
    qd_outline_again(frame->list);
    stroke(frame->list, QD_CREAM, 0.6, MAX(camera->cell * 0.04, 1));
    if (kind == QD_BANKER)
        draw_rebounds(state, stats, centre, frame, camera);
}
