#include "wire-curves.h"

#include "edit/wiring.h"

#include <math.h>

enum {
    SKETCH_PIECES = 8,
    DRAWN_PIECES = 24,
    /// Beyond this many, hairlines fade, so that the level still shows through them.
    CROWD = 600,
};

QdCurve qd_curve_of_wire(QdPoint from, QdPoint to, bool is_inverted)
{
    return (QdCurve){from, qd_wire_bend(from, to), to, is_inverted};
}

QdRect qd_curve_bounds(const QdCurve *curve)
{
    return qd_rect_union(qd_rect_between(curve->from, curve->to), qd_rect_of_cell(curve->bend));
}

QdVector qd_curve_pixel(const QdOverlay *overlay, const QdCurve *curve, double t)
{
    const double size = overlay->camera.cell / QD_SIXTEENTHS;
    const double x = (1 - t) * ((1 - t) * curve->from.x + 2 * t * curve->bend.x) + t * t * curve->to.x;
    const double y = (1 - t) * ((1 - t) * curve->from.y + 2 * t * curve->bend.y) + t * t * curve->to.y;
    return (QdVector){overlay->camera.origin.x + x * size, overlay->camera.origin.y + y * size};
}

// Liang and Barsky's clipping of a straight piece. False when none of it is inside.
static bool clip(QdRect box, QdVector *a, QdVector *b)
{
    const QdVector along = {b->x - a->x, b->y - a->y};
    const double speeds[] = {-along.x, along.x, -along.y, along.y};
    const double gaps[] = {a->x - box.x, box.x + box.width - 1 - a->x, a->y - box.y,
                           box.y + box.height - 1 - a->y};
    double enters = 0;
    double leaves = 1;
    for (size_t side = 0; side < G_N_ELEMENTS(gaps); side++) {
        if (speeds[side] < 0)
            enters = MAX(enters, gaps[side] / speeds[side]);
        else if (speeds[side] > 0)
            leaves = MIN(leaves, gaps[side] / speeds[side]);
        else if (gaps[side] < 0)
            return false;
    }
    *b = (QdVector){a->x + leaves * along.x, a->y + leaves * along.y};
    *a = (QdVector){a->x + enters * along.x, a->y + enters * along.y};
    return enters <= leaves;
}

// Cairo would work through every dash of a long curve, in view or not.
static void trace(const QdOverlay *overlay, const QdCurve *curve)
{
    const QdRect box = qd_rect_grow(overlay->view, 8 * overlay->scale);
    QdVector last = qd_curve_pixel(overlay, curve, 0);
    bool is_joined = false;
    for (int piece = 1; piece <= DRAWN_PIECES; piece++) {
        QdVector a = last;
        QdVector b = last = qd_curve_pixel(overlay, curve, (double)piece / DRAWN_PIECES);
        const bool shows = clip(box, &a, &b);
        if (shows && !is_joined)
            cairo_move_to(overlay->cr, a.x, a.y);
        if (shows)
            cairo_line_to(overlay->cr, b.x, b.y);
        is_joined = shows && fabs(b.x - last.x) + fabs(b.y - last.y) < 1;
    }
}

static void outline_path(const QdOverlay *overlay, QdCurveStyle style, double width)
{
    qd_set_colour(overlay->cr, QD_INK, style.opacity * 0.8);
    cairo_set_line_width(overlay->cr, (width + 2) * overlay->scale);
    cairo_stroke_preserve(overlay->cr);
    qd_set_colour(overlay->cr, style.colour, style.opacity);
    cairo_set_line_width(overlay->cr, width * overlay->scale);
}

static bool is_in_view(const QdOverlay *overlay, QdVector pixel)
{
    return clip(qd_rect_grow(overlay->view, 16 * overlay->scale), &pixel, &(QdVector){pixel.x, pixel.y});
}

static void draw_marks(const QdOverlay *overlay, const QdCurve *curve, QdCurveStyle style)
{
    const double size = MIN((3 + style.width * 1.3) * overlay->scale, overlay->camera.cell / 2);
    const double angle = atan2(curve->to.y - curve->from.y, curve->to.x - curve->from.x);
    const QdVector middle = qd_curve_pixel(overlay, curve, 0.5);
    const QdVector end = qd_curve_pixel(overlay, curve, 1);
    if (is_in_view(overlay, middle) && !qd_point_equal(curve->from, curve->to)) {
        for (int corner = -1; corner <= 1; corner++)
            cairo_line_to(overlay->cr, middle.x + cos(angle + corner * 2.3) * size,
                          middle.y + sin(angle + corner * 2.3) * size);
        cairo_close_path(overlay->cr);
        outline_path(overlay, style, 0);
        cairo_fill(overlay->cr);
    }
    if (!is_in_view(overlay, end))
        return;
    cairo_arc(overlay->cr, end.x, end.y, curve->is_inverted ? size * 1.3 : size / 2, 0, 2 * G_PI);
    outline_path(overlay, style, curve->is_inverted ? 2 : 0);
    if (!curve->is_inverted) {
        cairo_fill(overlay->cr);
        return;
    }
    qd_set_colour(overlay->cr, QD_INK, 1);
    cairo_fill_preserve(overlay->cr);
    cairo_move_to(overlay->cr, end.x - size * 0.55, end.y);
    cairo_line_to(overlay->cr, end.x + size * 0.55, end.y);
    qd_set_colour(overlay->cr, style.colour, 1);
    cairo_stroke(overlay->cr);
}

void qd_curves_draw(const QdOverlay *overlay, const QdCurve *curves, size_t count, QdCurveStyle style)
{
    const double dashes[] = {5.0 * overlay->scale, 7.0 * overlay->scale};
    cairo_save(overlay->cr);
    cairo_new_path(overlay->cr);
    cairo_set_line_cap(overlay->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(overlay->cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_dash(overlay->cr, dashes, style.is_dashed ? 2 : 0, 0);
    for (size_t i = 0; i < count; i++) {
        trace(overlay, &curves[i]);
        outline_path(overlay, style, style.width);
        cairo_stroke(overlay->cr);
    }
    cairo_set_dash(overlay->cr, NULL, 0, 0);
    cairo_set_line_join(overlay->cr, CAIRO_LINE_JOIN_ROUND);
    for (size_t i = 0; i < count; i++)
        draw_marks(overlay, &curves[i], style);
    cairo_restore(overlay->cr);
}

// Steps in 16.16 fixed point, from the middle of the first pixel.
static void plot(uint8_t *pixels, int stride, QdVector a, QdVector b, uint8_t strength)
{
    const int32_t steps = (int32_t)MAX(fabs(b.x - a.x), fabs(b.y - a.y)) + 1;
    const int64_t dx = (int64_t)((b.x - a.x) * 65536 / steps);
    const int64_t dy = (int64_t)((b.y - a.y) * 65536 / steps);
    int64_t x = (int64_t)((a.x + 0.5) * 65536);
    int64_t y = (int64_t)((a.y + 0.5) * 65536);
    for (int32_t step = 0; step < steps; step++, x += dx, y += dy)
        pixels[(y >> 16) * stride + (x >> 16)] = strength;
}

void qd_curves_sketch(const QdOverlay *overlay, const QdCurve *curves, size_t count, QdCurveStyle style)
{
    const QdRect view = overlay->view;
    g_autoptr(cairo_surface_t) stencil =
        cairo_image_surface_create(CAIRO_FORMAT_A8, view.x + view.width, view.y + view.height);
    uint8_t *pixels = cairo_image_surface_get_data(stencil);
    if (pixels == NULL || qd_rect_is_empty(view))
        return;
    const int stride = cairo_image_surface_get_stride(stencil);
    for (size_t i = 0; i < count; i++) {
        QdVector last = qd_curve_pixel(overlay, &curves[i], 0);
        for (int piece = 1; piece <= SKETCH_PIECES; piece++) {
            QdVector a = last;
            QdVector b = last = qd_curve_pixel(overlay, &curves[i], (double)piece / SKETCH_PIECES);
            if (clip(view, &a, &b))
                plot(pixels, stride, a, b, (uint8_t)(127 + 128 * piece / SKETCH_PIECES));
        }
    }
    cairo_surface_mark_dirty(stencil);
    style.opacity *= CLAMP((double)CROWD / (double)count, 0.35, 1);
    qd_set_colour(overlay->cr, QD_INK, style.opacity * 0.6);
    cairo_mask_surface(overlay->cr, stencil, 1, 1);
    qd_set_colour(overlay->cr, style.colour, style.opacity);
    cairo_mask_surface(overlay->cr, stencil, 0, 0);
}
