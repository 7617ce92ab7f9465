#include "draw-marks.h"
#include "level-draw.h"
#include "level-looks.h"

#include "renderers.h"
#include "sim/registry.h"

#include <math.h>

enum {
    /// More than this could not be read anyway.
    MAX_LABELS = 400,
    GHOST_SPACING = QD_FINE * 3 / 2,
};

static const struct {
    bool has_centre, is_dashed;
} STYLES[] = {
    [QD_MARK_DASHED_BOX] = {.is_dashed = true}, [QD_MARK_DASHED_LINE] = {.is_dashed = true},
    [QD_MARK_DOT] = {.has_centre = true},       [QD_MARK_RING] = {.has_centre = true},
    [QD_MARK_CROSS] = {.has_centre = true},     [QD_MARK_LABEL] = {.has_centre = true},
};

static QdColour colour_of(QdHue hue)
{
    static const QdColour COLOURS[] = {QD_RGB(0x57e389), QD_RGB(0xff4d5e), QD_RGB(0xffa348),
                                       QD_RGB(0x62d0ff)};
    if (hue >= QD_HUE_GOOD)
        return COLOURS[hue - QD_HUE_GOOD];
    return hue == QD_HUE_PLAIN ? QD_RGB(0xffffff) : qd_seat_colour((int32_t)hue);
}

static QdVector pixel_of(const QdCamera *camera, QdPoint place)
{
    return (QdVector){camera->origin.x + place.x * camera->cell / QD_FINE,
                      camera->origin.y + place.y * camera->cell / QD_FINE};
}

static bool is_in_view(const QdMark *mark, QdRect fine_view)
{
    return qd_rect_overlaps(STYLES[mark->shape].has_centre
                                ? qd_fine_square(mark->from, mark->to.x - mark->from.x + 1)
                                : qd_rect_between(mark->from, mark->to),
                            fine_view);
}

static void trace(QdDrawList *list, const QdCamera *camera, const QdMark *mark, bool continues)
{
    const QdVector from = pixel_of(camera, mark->from);
    const QdVector to = pixel_of(camera, mark->to);
    const double radius = MAX(to.x - from.x, mark->shape == QD_MARK_DOT ? 2 : 4);
    switch (mark->shape) {
    case QD_MARK_BOX:
    case QD_MARK_DASHED_BOX:
    case QD_MARK_PATCH:
        qd_outline_rect(list, (QdVector){round(from.x), round(from.y)},
                        (QdVector){round(to.x) - round(from.x), round(to.y) - round(from.y)});
        break;
    case QD_MARK_LINE:
    case QD_MARK_DASHED_LINE:
        if (!continues)
            qd_outline_move(list, from);
        qd_outline_line(list, to);
        break;
    case QD_MARK_CROSS:
        for (int side = -1; side <= 1; side += 2) {
            qd_outline_move(list, (QdVector){from.x - radius, from.y - radius * side});
            qd_outline_line(list, (QdVector){from.x + radius, from.y + radius * side});
        }
        break;
    default:
        qd_outline_circle(list, from, radius);
    }
}

// A dark edge keeps a mark clear on any ground.
static void finish(const QdFrame *frame, const QdMark *mark)
{
    const double alpha = (double)mark->strength / QD_FULL_STRENGTH;
    const double unit = MAX(frame->scale, 1);
    if (mark->shape == QD_MARK_PATCH) {
        qd_draw_fill(frame->list, colour_of(mark->hue), alpha / 2);
        return;
    }
    const QdPen pen = {(mark->shape == QD_MARK_CROSS ? 3.5 : 2) * unit, true,
                       STYLES[mark->shape].is_dashed ? 4 * unit : 0, 5 * unit};
    qd_draw_stroke(frame->list, QD_INK, alpha * 0.6, (QdPen){pen.width + 2 * unit, true, pen.dash, pen.gap});
    qd_outline_again(frame->list);
    if (mark->shape == QD_MARK_DOT)
        qd_draw_fill(frame->list, colour_of(mark->hue), alpha);
    else
        qd_draw_stroke(frame->list, colour_of(mark->hue), alpha, pen);
}

static void letter(const QdFrame *frame, const QdCamera *camera, const QdMark *mark)
{
    const double unit = MAX(frame->scale, 1);
    const bool is_plain = mark->hue == QD_HUE_PLAIN;
    const QdColour plate = is_plain ? 0xc0000000 | (QD_INK & 0xffffff)
                                    : qd_colour_over(QD_RGB(0xffffff), 90, colour_of(mark->hue));
    qd_draw_text(frame->list, mark->text, pixel_of(camera, mark->from),
                 &(QdLettering){CLAMP(camera->cell * 0.28, 10 * unit, 14 * unit),
                                is_plain ? QD_RGB(0xffffff) : QD_INK, plate});
}

static QdRect fine_view_of(const QdFrame *frame, const QdCamera *camera)
{
    return qd_rect_scale(qd_rect_grow(qd_camera_cells(camera, frame->view), 1), QD_FINE);
}

// Either the patches, or all the other shapes.
static void draw_shapes(const QdFrame *frame, const QdCamera *camera, const QdMarks *marks, bool patches)
{
    const QdRect view = fine_view_of(frame, camera);
    // Marks that look alike are drawn as one path.
    const QdMark *last = NULL;
    for (guint i = 0; i < marks->len; i++) {
        const QdMark *mark = &g_array_index(marks, QdMark, i);
        if (mark->shape == QD_MARK_LABEL || (mark->shape == QD_MARK_PATCH) != patches ||
            !is_in_view(mark, view))
            continue;
        const bool is_alike = last != NULL && last->shape == mark->shape && last->hue == mark->hue &&
                              last->strength == mark->strength;
        if (last != NULL && !is_alike)
            finish(frame, last);
        trace(frame->list, camera, mark, is_alike && qd_point_equal(last->to, mark->from));
        last = mark;
    }
    if (last != NULL)
        finish(frame, last);
}

static void draw_labels(const QdFrame *frame, const QdCamera *camera, const QdMarks *marks)
{
    const QdRect view = fine_view_of(frame, camera);
    for (guint i = 0, labels = 0; i < marks->len && labels < MAX_LABELS; i++) {
        const QdMark *mark = &g_array_index(marks, QdMark, i);
        if (mark->shape == QD_MARK_LABEL && is_in_view(mark, view)) {
            letter(frame, camera, mark);
            labels++;
        }
    }
}

void qd_draw_marks(const QdFrame *frame, const QdCamera *camera, const QdMarks *marks)
{
    draw_shapes(frame, camera, marks, true);
    draw_shapes(frame, camera, marks, false);
    draw_labels(frame, camera, marks);
}

// From a dark veil through violet and orange to pale yellow, so that more is always brighter.
static uint32_t heat_pixel(double share)
{
    static const double STOPS[][4] = {{20, 14, 40, 0.55},
                                      {110, 30, 130, 0.7},
                                      {225, 70, 70, 0.78},
                                      {252, 165, 30, 0.82},
                                      {255, 250, 170, 0.88}};
    const double along = share * (G_N_ELEMENTS(STOPS) - 1.001);
    const size_t stop = (size_t)along;
    double parts[4];
    for (int i = 0; i < 4; i++)
        parts[i] = STOPS[stop][i] + (STOPS[stop + 1][i] - STOPS[stop][i]) * (along - (double)stop);
    return (uint32_t)(parts[3] * 255) << 24 | (uint32_t)(parts[0] * parts[3]) << 16 |
           (uint32_t)(parts[1] * parts[3]) << 8 | (uint32_t)(parts[2] * parts[3]);
}

static void draw_heat(const QdFrame *frame, const QdCamera *camera, const QdChart *chart, QdRect bounds)
{
    const QdRect cells = qd_rect_intersect(qd_camera_cells(camera, frame->view), bounds);
    if (qd_rect_is_empty(cells))
        return;
    QdColour *pixels = g_new(QdColour, qd_rect_area(cells));
    const uint32_t cold = heat_pixel(0);
    QD_FOR_CELLS(cell, cells) {
        const QdHeat heat = chart->heat[qd_rect_index(bounds, cell)];
        pixels[qd_rect_index(cells, cell)] =
            heat > 0 ? heat_pixel(0.08 + 0.92 * pow((double)heat / (double)chart->hottest, 0.7)) : cold;
    }
    g_autoptr(GBytes) colours = g_bytes_new_take(pixels, qd_rect_area(cells) * sizeof *pixels);
    qd_draw_cell_colours(frame->list, colours, cells, camera);
}

// The objects are drawn again over the tints, which would hide them.
void qd_draw_chart(const QdFrame *frame, const QdCamera *camera, const QdLevel *level, const QdChart *chart,
                   QdRect bounds)
{
    if (chart->heat != NULL)
        draw_heat(frame, camera, chart, bounds);
    draw_shapes(frame, camera, chart->marks, true);
    qd_draw_objects(frame->list, level, camera, frame->view);
    draw_shapes(frame, camera, chart->marks, false);
    draw_labels(frame, camera, chart->marks);
}

// One ghost at most to a cell, or a long game would paint the ground over.
static void draw_ghosts_of(const QdFrame *frame, const QdCamera *camera, const GArray *footsteps, QdLook look)
{
    const QdRect view = qd_rect_grow(qd_camera_cells(camera, frame->view), 1);
    g_autoptr(GHashTable) haunted = g_hash_table_new(NULL, NULL);
    const QdFootstep *steps = (const QdFootstep *)footsteps->data;
    QdLook looks[2] = {look, look};
    for (int i = 0; i < QD_LOOK_SPRITES; i++) {
        looks[1].sprites[i].turn = qd_turn_compose(look.sprites[i].turn, QD_FLIP_X);
        looks[1].shifts[i].x *= -1;
    }
    QdPoint last = steps[0].where.at;
    for (guint i = 1; i < footsteps->len; i++) {
        const QdWhereabouts *where = &steps[i].where;
        const bool is_end = i + 1 == footsteps->len;
        if (!is_end && qd_point_distance(where->at, last) < GHOST_SPACING)
            continue;
        last = where->at;
        if (!qd_rect_contains(view, qd_fine_cell(last)) ||
            (!g_hash_table_add(haunted, GSIZE_TO_POINTER(qd_rect_index(view, qd_fine_cell(last)))) &&
             !is_end))
            continue;
        const QdPoint corner = qd_camera_to_pixel(
            camera, (QdVector){(double)last.x / QD_FINE - 0.5, (double)last.y / QD_FINE - 0.5});
        qd_draw_look(frame->list, &looks[where->faces_left != steps[0].where.faces_left], corner,
                     (int32_t)camera->cell, is_end ? 0.8 : 0.5);
    }
}

void qd_draw_ghosts(const QdFrame *frame, const QdCamera *camera, const QdTrail *trail)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && camera->cell >= 6; seat++) {
        // A room may have no start of its own.
        if (trail->footsteps[seat - 1] != NULL &&
            trail->starts[seat - 1] < qd_level_count(trail->level, QD_OBJECTS))
            draw_ghosts_of(frame, camera, trail->footsteps[seat - 1],
                           qd_object_own_look(trail->level, qd_level_get(trail->level, QD_OBJECTS,
                                                                         trail->starts[seat - 1])));
    }
}
