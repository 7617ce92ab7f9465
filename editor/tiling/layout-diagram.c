#include "layout-diagram.h"

#include "common/desktop.h"

enum {
    WIDTH = 72,
    HEIGHT = 42,
    LARGEST_TILE = 14,
};

static void trace_slope(cairo_t *cr, const QdSlope *slope, QdRect area)
{
    const double bottom = area.y + area.height;
    cairo_move_to(cr, area.x, bottom);
    cairo_line_to(cr, area.x, bottom - slope->left * area.height / 2.0);
    cairo_line_to(cr, area.x + area.width, bottom - slope->right * area.height / 2.0);
    cairo_line_to(cr, area.x + area.width, bottom);
    cairo_close_path(cr);
}

// The start and the length of the band that a step leads to, along a side.
static QdPoint band_of(const QdLayout *layout, int32_t step, int32_t length)
{
    const int32_t edge = layout->matching == QD_MATCH_CORNERS ? length / 2 : (length + 2) / 4;
    const int32_t cuts[] = {0, edge, layout->matching == QD_MATCH_CORNERS ? edge : length - edge, length};
    return (QdPoint){cuts[step + 1], cuts[step + 2] - cuts[step + 1]};
}

void qd_layout_trace_tile(cairo_t *cr, const QdLayout *layout, QdPoint place, QdRect area)
{
    const QdLayoutPlace wanted = qd_layout_place(layout, place);
    if (wanted.slope != NULL)
        trace_slope(cr, wanted.slope, area);
    if (wanted.slope != NULL || !wanted.is_used)
        return;
    const QdRect steps = {-1, -1, 3, 3};
    QD_FOR_CELLS(step, steps) {
        const QdPoint x = band_of(layout, step.x, area.width);
        const QdPoint y = band_of(layout, step.y, area.height);
        if ((wanted.joins & qd_join_towards(step)) == qd_join_towards(step))
            cairo_rectangle(cr, area.x + x.x, area.y + y.x, x.y, y.y);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const QdLayout *layout = data;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    const int32_t size = MIN(MIN(pixels.width / layout->size.x, pixels.height / layout->size.y),
                             LARGEST_TILE * gtk_widget_get_scale_factor(GTK_WIDGET(area)));
    const QdPoint corner = {(pixels.width - size * layout->size.x) / 2,
                            (pixels.height - size * layout->size.y) / 2};
    const QdRect places = {0, 0, layout->size.x, layout->size.y};
    QD_FOR_CELLS(place, places) {
        const QdRect tile = {corner.x + place.x * size, corner.y + place.y * size, size, size};
        const bool is_odd = (place.x + place.y) % 2 == 1;
        if (!qd_layout_place(layout, place).is_used)
            continue;
        qd_set_colour(cr, QD_RGB(0x888888), is_odd ? 0.3 : 0.18);
        cairo_rectangle(cr, tile.x, tile.y, size, size);
        cairo_fill(cr);
        qd_set_colour(cr, is_odd ? QD_RGB(0x3584e4) : QD_RGB(0x62a0ea), 1);
        qd_layout_trace_tile(cr, layout, place, tile);
        cairo_fill(cr);
    }
}

GtkWidget *qd_layout_diagram_new(const QdLayout *layout)
{
    GtkDrawingArea *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(area, draw, (void *)layout, NULL);
    return GTK_WIDGET(area);
}
