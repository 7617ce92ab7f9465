#include "guides.h"

#include "base/i18n.h"
#include "lines.h"
#include "path/router.h"

#include <math.h>

enum {
    TRACE_REACH = QD_CELLS(200),
    SLOWEST_SEARCH = 24, ///< Cells a second. It speeds up, so that a long search still ends.
};

struct QdSurvey {
    QdWoodsState *state;
    QdRouter *router;
    QdPoint start, goal;
    bool has_path;
    size_t expanded;
};

static QdSurvey *survey_new(const QdLevel *level)
{
    QdSurvey *survey = g_new0(QdSurvey, 1);
    survey->state = qd_woods_state_new(level);
    return survey;
}

static void survey_free(QdSurvey *survey)
{
    g_clear_pointer(&survey->router, qd_router_free);
    qd_woods_state_free(survey->state);
    g_free(survey);
}

static void label(const QdFrame *frame, const QdCamera *camera, QdVector place, const char *text,
                  QdColour plate)
{
    const QdPoint pixel = qd_camera_to_pixel(camera, place);
    if (qd_rect_contains(frame->view, pixel))
        qd_draw_text(frame->list, text, (QdVector){pixel.x, pixel.y - 12.0 * frame->scale},
                     &(QdLettering){12.0 * frame->scale, QD_CREAM, plate});
}

static void draw(QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, const QdPoint *pointer)
{
    const QdWoodsState *state = survey->state;
    qd_woods_draw_routes(state, NULL, frame, camera, 0.85);
    for (guint i = 0; i < MIN(state->gates->len, QD_MAX_FIGURES); i++) {
        const QdGate *gate = &g_array_index(state->gates, QdGate, i);
        const bool is_cut_off = qd_field_distance(state->siege.field, gate->cell) == QD_UNREACHED;
        g_autofree char *text = g_strdup_printf(is_cut_off ? _("Gate %d: no way") : "%d", gate->number);
        label(frame, camera, (QdVector){gate->cell.x + 0.5, gate->cell.y}, text,
              is_cut_off ? QD_RGB(0xc01c28) : QD_INK);
    }
}

static bool trace(QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, QdPoint from, QdPoint to)
{
    const QdWoodsState *state = survey->state;
    const QdPoint start = {from.x * QD_WOODS_SIXTEENTH + QD_WOODS_SIXTEENTH / 2,
                           from.y * QD_WOODS_SIXTEENTH + QD_WOODS_SIXTEENTH / 2};
    if (!qd_rect_contains(state->terrain.open.bounds, qd_woods_cell(start)) ||
        qd_woods_stops_shots(qd_woods_kind_at(&state->terrain, from))) {
        label(frame, camera, qd_woods_vector(start), _("A shot cannot start here"), QD_RGB(0xc01c28));
        return false;
    }
    const QdFixed degrees = qd_angle_of((QdLongPoint){to.x - from.x, to.y - from.y});
    qd_woods_draw_flight(&state->terrain,
                         qd_missile_new(start, degrees, state->shot_speed, state->shot_bounces), TRACE_REACH,
                         frame, camera);
    qd_draw_centred(frame, camera, &(QdSprite){.name = "woods/crosshair"}, qd_woods_vector(start), 0.6, 1);
    g_autofree char *text = g_strdup_printf("%.1f°", (double)degrees / QD_FIXED_ONE);
    label(frame, camera, (QdVector){qd_woods_vector(start).x, qd_woods_vector(start).y - 0.3}, text, QD_INK);
    return false;
}

static void fill_cell(const QdFrame *frame, const QdCamera *camera, QdPoint cell, QdColour colour,
                      double alpha)
{
    const QdRect pixels =
        qd_rect_grow(qd_camera_pixels(camera, qd_rect_of_cell(cell)), -(int32_t)(camera->cell / 14));
    qd_draw_box(frame->list, pixels, colour, alpha);
}

static void draw_found_path(const QdSurvey *survey, const QdFrame *frame, const QdCamera *camera)
{
    double cost = 0;
    for (QdPoint cell = survey->goal; !qd_point_equal(cell, survey->start);) {
        const QdPoint before = qd_router_parent(survey->router, cell);
        cost +=
            hypot(cell.x - before.x, cell.y - before.y) * qd_costs_get(&survey->state->terrain.open, cell);
        fill_cell(frame, camera, cell, QD_CREAM, 0.9);
        cell = before;
    }
    g_autofree char *text = g_strdup_printf(_("Cost %.2f"), cost);
    label(frame, camera, (QdVector){survey->goal.x + 0.5, survey->goal.y}, text, QD_INK);
}

static bool search(QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, QdPoint from, QdPoint to)
{
    const QdPoint start = {qd_floor_div(from.x, QD_SIXTEENTHS), qd_floor_div(from.y, QD_SIXTEENTHS)};
    const QdPoint goal = {qd_floor_div(to.x, QD_SIXTEENTHS), qd_floor_div(to.y, QD_SIXTEENTHS)};
    const size_t due = 1 + (size_t)(SLOWEST_SEARCH * expm1(MIN(frame->seconds, 40) / 2) * 2);
    const bool is_new = survey->router == NULL;
    if (is_new)
        survey->router = qd_router_new(&survey->state->terrain.open, QD_ROUTE_A_STAR);
    if (is_new || due < survey->expanded || !qd_point_equal(start, survey->start) ||
        !qd_point_equal(goal, survey->goal))
        *survey = (QdSurvey){survey->state, survey->router, start, goal,
                             qd_router_begin(survey->router, start, goal)};
    const bool has_arrived = qd_router_expand(survey->router, due - survey->expanded);
    survey->expanded = due;
    const QdRect cells =
        qd_rect_intersect(qd_camera_cells(camera, frame->view), survey->state->terrain.open.bounds);
    QD_FOR_CELLS(cell, cells) {
        const QdSearchMark mark = survey->has_path ? qd_router_mark(survey->router, cell) : QD_UNSEEN;
        if (mark != QD_UNSEEN)
            fill_cell(frame, camera, cell, mark == QD_FRONTIER ? QD_GOLD : QD_RGB(0x3fa7e0), 0.7);
    }
    if (has_arrived)
        draw_found_path(survey, frame, camera);
    fill_cell(frame, camera, start, QD_RGB(0x2fb58a), 1);
    fill_cell(frame, camera, goal, QD_RGB(0xf2643f), 1);
    if (!survey->has_path)
        label(frame, camera, (QdVector){goal.x + 0.5, goal.y}, _("No path"), QD_RGB(0xc01c28));
    return survey->has_path && !has_arrived;
}

static bool probe(QdSurvey *survey, size_t index, const QdFrame *frame, const QdCamera *camera, QdPoint from,
                  QdPoint to)
{
    return (index == QD_WOODS_PROBE_SHOT ? trace : search)(survey, frame, camera, from, to);
}

const QdGuides qd_woods_guides = {survey_new, survey_free, draw, probe};
