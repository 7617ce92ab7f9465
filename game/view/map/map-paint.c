#include "map-paint.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "images/image.h"

#include <math.h>

QdColour qd_map_ink(const QdMapBrush *brush)
{
    return brush->dark ? QD_CREAM : QD_INK;
}

void qd_map_outline(const QdMapBrush *brush, QdRect box, double radius)
{
    cairo_new_sub_path(brush->cr);
    cairo_arc(brush->cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(brush->cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
    cairo_arc(brush->cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
    cairo_arc(brush->cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(brush->cr);
}

PangoLayout *qd_map_text_new(const QdMapBrush *brush, const char *text, double size, int32_t width, int lines)
{
    PangoLayout *layout = pango_layout_new(brush->text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(font, MAX(round(size * brush->square), 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    g_autofree char *shown = qd_shorten(text, QD_MAX_TITLE);
    pango_layout_set_text(layout, shown, -1);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, MIN(width, brush->square * 100) * PANGO_SCALE);
    pango_layout_set_height(layout, -lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

void qd_map_paint_world(const QdMapBrush *brush, const QdMapWorld *world, QdRect box)
{
    const int32_t square = brush->square;
    // A world may be far larger than Cairo can count.
    const QdRect near = qd_rect_intersect(box, qd_rect_grow(brush->view, 2 * square));
    if (!qd_rect_overlaps(box, brush->view))
        return;
    qd_map_outline(brush, near, square * 0.9);
    qd_set_colour(brush->cr, QD_RGB(world->tint), 0.22);
    cairo_fill_preserve(brush->cr);
    qd_set_colour(brush->cr, QD_RGB(world->tint), 1);
    cairo_set_line_width(brush->cr, MAX(square / 10.0, 1));
    cairo_stroke(brush->cr);
}

// It stays in view while the world's top edge does.
void qd_map_paint_world_name(const QdMapBrush *brush, const QdMapWorld *world, QdRect box)
{
    const int32_t square = brush->square;
    const QdRect heading =
        qd_rect_intersect((QdRect){box.x, box.y, box.width, QD_WORLD_HEADING * square}, brush->view);
    if (heading.width <= 3 * square)
        return;
    g_autoptr(PangoLayout) name = qd_map_text_new(brush, qd_translate("level", world->name),
                                                  square < 12 ? 1.3 : 0.85, heading.width - 3 * square, 1);
    PangoRectangle size;
    pango_layout_get_pixel_extents(name, NULL, &size);
    const QdRect tag = {heading.x + square, box.y + (QD_WORLD_HEADING * square - size.height) / 2,
                        size.width + square, size.height};
    qd_map_outline(brush, qd_rect_grow(tag, square / 8), tag.height / 2.0);
    qd_set_colour(brush->cr, brush->dark ? QD_INK : QD_CREAM, 1);
    cairo_fill_preserve(brush->cr);
    qd_set_colour(brush->cr, QD_RGB(world->tint), 0.55);
    cairo_fill(brush->cr);
    cairo_move_to(brush->cr, tag.x + square / 2.0 - size.x, tag.y);
    qd_set_colour(brush->cr, qd_map_ink(brush), 1);
    pango_cairo_show_layout(brush->cr, name);
    cairo_new_path(brush->cr);
}

typedef struct {
    QdVector from, to;
} Line;

static QdVector along(QdVector from, QdVector way, double distance)
{
    return (QdVector){from.x + way.x * distance, from.y + way.y * distance};
}

static QdVector middle_of(QdRect box)
{
    return (QdVector){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

static double length_of(Line line)
{
    return MAX(hypot(line.to.x - line.from.x, line.to.y - line.from.y), 1e-6);
}

static QdVector way_of(Line line)
{
    return (QdVector){(line.to.x - line.from.x) / length_of(line),
                      (line.to.y - line.from.y) / length_of(line)};
}

static double reach_of(QdRect box, QdVector way)
{
    return MIN(box.width / 2.0 / MAX(fabs(way.x), 1e-6), box.height / 2.0 / MAX(fabs(way.y), 1e-6));
}

static Line line_between(QdRect from, QdRect to, int32_t square, bool keeps_right)
{
    const Line whole = {middle_of(from), middle_of(to)};
    const QdVector way = way_of(whole);
    const QdVector right = {-way.y, way.x};
    const double aside = keeps_right ? square * 0.7 : 0;
    const double gap = square * 0.25;
    const double start = reach_of(from, way) + gap;
    const double end = MAX(length_of(whole) - reach_of(to, way) - gap, start);
    const QdVector base = along(whole.from, right, aside);
    return (Line){along(base, way, start), along(base, way, end)};
}

static double distance_to(Line line, QdVector point)
{
    const QdVector way = way_of(line);
    const double ahead = (point.x - line.from.x) * way.x + (point.y - line.from.y) * way.y;
    return length_of((Line){along(line.from, way, CLAMP(ahead, 0, length_of(line))), point});
}

// Nlines a stretch of a line to where one coordinate lies between two bounds.
static void clip_stretch(double from, double way, double low, double high, double stretch[2])
{
    const double step = fabs(way) > 1e-9 ? way : 1e-9;
    const double a = (low - from) / step;
    const double b = (high - from) / step;
    stretch[0] = MAX(stretch[0], MIN(a, b));
    stretch[1] = MIN(stretch[1], MAX(a, b));
}

static void paint_line(const QdMapBrush *brush, Line line, bool is_dashed, double head)
{
    const QdRect near = qd_rect_grow(brush->view, 2 * brush->square);
    const QdVector way = way_of(line);
    double stretch[2] = {0, length_of(line)};
    clip_stretch(line.from.x, way.x, near.x, near.x + near.width, stretch);
    clip_stretch(line.from.y, way.y, near.y, near.y + near.height, stretch);
    if (stretch[1] - stretch[0] < 1)
        return;
    cairo_t *cr = brush->cr;
    const QdVector start = along(line.from, way, stretch[0]);
    const QdVector neck = along(line.from, way, MAX(stretch[1] - head * 0.9, stretch[0]));
    const double width = MAX(brush->square / 5.0, 1);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){width * 2, width * 1.5}, is_dashed ? 2 : 0, stretch[0]);
    cairo_move_to(cr, start.x, start.y);
    cairo_line_to(cr, neck.x, neck.y);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    if (head == 0)
        return;
    const QdVector tip = along(line.from, way, stretch[1]);
    const QdVector back = along(tip, way, -head);
    cairo_move_to(cr, tip.x, tip.y);
    cairo_line_to(cr, back.x - way.y * head * 0.55, back.y + way.x * head * 0.55);
    cairo_line_to(cr, back.x + way.y * head * 0.55, back.y - way.x * head * 0.55);
    cairo_fill(cr);
}

static QdRect spot_at(QdVector point)
{
    return (QdRect){(int32_t)point.x, (int32_t)point.y, 0, 0};
}

QdArrow qd_arrow_between(QdRect from, QdRect to, int32_t square, QdArrowCourse course)
{
    const Line line = line_between(from, to, square, course == QD_ARROW_KEEPS_RIGHT);
    if (course != QD_ARROW_DETOUR)
        return (QdArrow){{line.from, line.to}, 2};
    const QdVector way = way_of(line);
    const QdVector right = {-way.y, way.x};
    const double aside = (from.width * fabs(right.x) + from.height * fabs(right.y)) / 2 + square * 1.4;
    const QdVector out = along(along(middle_of(from), way, 4.0 * square), right, aside);
    const QdVector in = along(along(middle_of(to), way, -4.0 * square), right, aside);
    return (QdArrow){{line_between(from, spot_at(out), square, false).from, out, in,
                      line_between(spot_at(in), to, square, false).to},
                     4};
}

double qd_arrow_distance(QdArrow arrow, QdVector point)
{
    double least = INFINITY;
    for (size_t i = 1; i < arrow.length; i++)
        least = fmin(least, distance_to((Line){arrow.points[i - 1], arrow.points[i]}, point));
    return least;
}

void qd_map_paint_arrow(const QdMapBrush *brush, QdArrow arrow, QdColour colour, bool is_dashed)
{
    const double head = MAX(brush->square * 0.8, 4);
    qd_set_colour(brush->cr, colour, 1);
    for (size_t i = 1; i < arrow.length; i++)
        paint_line(brush, (Line){arrow.points[i - 1], arrow.points[i]}, is_dashed,
                   i + 1 == arrow.length ? head : 0);
}

QdRect qd_map_knob(QdRect card, int32_t scale)
{
    const int32_t side = CLAMP(card.height / 4, 10 * scale, 24 * scale);
    return (QdRect){card.x + card.width - side / 2, card.y + (card.height - side) / 2, side, side};
}

void qd_map_paint_knob(const QdMapBrush *brush, QdRect knob)
{
    const QdVector middle = middle_of(knob);
    const double unit = knob.width / 10.0;
    cairo_t *cr = brush->cr;
    qd_map_outline(brush, knob, knob.width / 2.0);
    qd_set_colour(cr, QD_MAP_ACCENT, 1);
    cairo_fill(cr);
    cairo_move_to(cr, middle.x - 2.6 * unit, middle.y);
    cairo_line_to(cr, middle.x + 2.2 * unit, middle.y);
    cairo_move_to(cr, middle.x, middle.y - 2.4 * unit);
    cairo_line_to(cr, middle.x + 2.4 * unit, middle.y);
    cairo_line_to(cr, middle.x, middle.y + 2.4 * unit);
    qd_set_colour(cr, QD_CREAM, 1);
    cairo_set_line_width(cr, unit);
    cairo_stroke(cr);
}
