#include "bubble-paint.h"

#include "sprites.h"

#include <math.h>
#include <pango/pangocairo.h>

// Lengths are in the size of the letters.
static const double LINE_WIDTH = 17;
static const double PADDING = 0.55;
static const double TAIL = 0.6;
static const double EDGE = 0.15;

enum {
    /// A text with more lines than this gets wider ones.
    TIDY_LINES = 4
};

typedef struct {
    PangoLayout *layout;
    QdRect box, speaker, reader;
} Balloon;

static PangoLayout *lay_out(cairo_t *cr, const char *text, QdRect room, double size)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    const double widest = MAX(room.width - 2 * ceil(PADDING * size), size);
    pango_font_description_set_absolute_size(font, MAX(round(size), 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(layout, (int)(MAX(room.height - 2 * ceil(PADDING * size), size) * PANGO_SCALE));
    pango_layout_set_width(layout, (int)(MIN(LINE_WIDTH * size, widest) * PANGO_SCALE));
    if (pango_layout_get_line_count(layout) > TIDY_LINES)
        pango_layout_set_width(layout, (int)(MIN(2 * LINE_WIDTH * size, widest) * PANGO_SCALE));
    return layout;
}

static QdRect kept_inside(QdRect box, QdRect room)
{
    box.x = MAX(MIN(box.x, room.x + room.width - box.width), room.x);
    box.y = MAX(MIN(box.y, room.y + room.height - box.height), room.y);
    return box;
}

static int64_t overlap_of(QdRect box, const Balloon *balloon, const Balloon *first)
{
    int64_t area = (int64_t)qd_rect_area(qd_rect_intersect(box, balloon->speaker)) +
                   (int64_t)qd_rect_area(qd_rect_intersect(box, balloon->reader));
    for (const Balloon *other = first; other < balloon; other++)
        area += (int64_t)qd_rect_area(qd_rect_intersect(box, other->box));
    return area;
}

// Over its speaker; else under it; else beside or over an earlier one. The first that hides least is taken.
static QdRect place(const Balloon *balloon, const Balloon *first, QdRect room, double size)
{
    PangoRectangle text;
    pango_layout_get_pixel_extents(balloon->layout, NULL, &text);
    const int32_t padding = (int32_t)ceil(PADDING * size);
    const int32_t gap = (int32_t)ceil(TAIL * size);
    const QdRect speaker = balloon->speaker;
    const QdPoint extent = {text.width + 2 * padding, text.height + 2 * padding};
    const QdRect over = {speaker.x + (speaker.width - extent.x) / 2, speaker.y - gap - extent.y, extent.x,
                         extent.y};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_array_append_val(corners, ((QdPoint){over.x, speaker.y + speaker.height + gap}));
    for (const Balloon *other = first; other < balloon; other++) {
        const QdPoint near[] = {{other->box.x + other->box.width + gap, over.y},
                                {other->box.x - gap - extent.x, over.y},
                                {over.x, other->box.y - gap - extent.y},
                                {over.x, other->box.y + other->box.height + gap}};
        g_array_append_vals(corners, near, G_N_ELEMENTS(near));
    }
    QdRect best = kept_inside(over, room);
    for (guint i = 0; i < corners->len; i++) {
        const QdPoint corner = g_array_index(corners, QdPoint, i);
        const QdRect box = kept_inside((QdRect){corner.x, corner.y, extent.x, extent.y}, room);
        best = overlap_of(box, balloon, first) < overlap_of(best, balloon, first) ? box : best;
    }
    return best;
}

static void trace_body(cairo_t *cr, QdRect box, double radius)
{
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, corner % 3 == 0 ? box.x + box.width - radius : box.x + radius,
                  corner < 2 ? box.y + box.height - radius : box.y + radius, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}

// From well inside the body to the speaker's nearest side, or towards a speaker who is out of view.
static void trace_tail(cairo_t *cr, const Balloon *balloon, QdRect room, double size)
{
    const QdRect speaker = balloon->speaker;
    const QdRect core = qd_rect_grow(balloon->box, -(int32_t)(size * 0.9));
    const int32_t middle = speaker.x + speaker.width / 2;
    const QdPoint root = qd_rect_clamp(core, (QdPoint){middle, speaker.y + speaker.height / 2});
    const QdPoint tip =
        qd_rect_clamp(room, (QdPoint){middle, CLAMP(root.y, speaker.y, speaker.y + speaker.height)});
    const double length = hypot(tip.x - root.x, tip.y - root.y);
    if (length < 1)
        return;
    const QdVector side = {(root.y - tip.y) / length * size * 0.8, (tip.x - root.x) / length * size * 0.8};
    cairo_move_to(cr, root.x + side.x, root.y + side.y);
    cairo_line_to(cr, root.x - side.x, root.y - side.y);
    cairo_line_to(cr, tip.x, tip.y);
    cairo_close_path(cr);
}

static void paint_shell(cairo_t *cr, const Balloon *balloon, QdRect room, double size)
{
    trace_body(cr, balloon->box, size * 0.7);
    trace_tail(cr, balloon, room, size);
    qd_set_colour(cr, QD_INK, 1);
    cairo_stroke_preserve(cr);
    qd_set_colour(cr, QD_CREAM, 1);
    cairo_fill(cr);
}

// The body is filled again, to hide the tails of others.
static void paint_words(cairo_t *cr, const Balloon *balloon, double size)
{
    PangoRectangle text;
    pango_layout_get_pixel_extents(balloon->layout, NULL, &text);
    trace_body(cr, balloon->box, size * 0.7);
    qd_set_colour(cr, QD_CREAM, 1);
    cairo_fill(cr);
    qd_set_colour(cr, QD_INK, 1);
    cairo_move_to(cr, balloon->box.x + ceil(PADDING * size) - text.x, balloon->box.y + ceil(PADDING * size));
    pango_cairo_show_layout(cr, balloon->layout);
    cairo_new_path(cr);
}

void qd_paint_bubbles(cairo_t *cr, const QdBubblesItem *item)
{
    const guint count = item->bubbles->len;
    const int32_t edge = (int32_t)ceil(EDGE * item->size);
    const QdRect room = qd_rect_grow(item->bounds, -edge);
    if (qd_rect_is_empty(room))
        return;
    Balloon *balloons = g_new0(Balloon, count);
    cairo_save(cr);
    cairo_set_line_width(cr, 2 * EDGE * item->size);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cr, NULL, 0, 0);
    for (guint i = 0; i < count; i++) {
        const QdBubble *bubble = &g_array_index(item->bubbles, QdBubble, i);
        balloons[i] = (Balloon){lay_out(cr, bubble->text, room, item->size), .speaker = bubble->speaker,
                                .reader = bubble->reader};
        balloons[i].box = place(&balloons[i], balloons, room, item->size);
        paint_shell(cr, &balloons[i], room, item->size);
    }
    for (guint i = 0; i < count; i++) {
        paint_words(cr, &balloons[i], item->size);
        g_object_unref(balloons[i].layout);
    }
    cairo_restore(cr);
    g_free(balloons);
}
