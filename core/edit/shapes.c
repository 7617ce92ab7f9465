#include "edit/shapes.h"

void qd_shape_line(QdPoint from, QdPoint to, QdPlot plot, void *data)
{
    const int64_t across = ABS(to.x - from.x);
    const int64_t down = ABS(to.y - from.y);
    const QdPoint sign = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    plot(from, data);
    for (int64_t x = 0, y = 0; x < across || y < down;) {
        // Cross whichever grid line the true line meets first.
        if ((1 + 2 * x) * down < (1 + 2 * y) * across)
            x++;
        else
            y++;
        plot((QdPoint){from.x + sign.x * (int32_t)x, from.y + sign.y * (int32_t)y}, data);
    }
}

void qd_shape_box(QdRect box, bool filled, QdPlot plot, void *data)
{
    for (int32_t y = 0; y < box.height; y++) {
        const int32_t step = filled || y == 0 || y == box.height - 1 ? 1 : MAX(box.width - 1, 1);
        for (int32_t x = 0; x < box.width; x += step)
            plot((QdPoint){box.x + x, box.y + y}, data);
    }
}

// How many cells at each end of a row lie outside the ellipse. Every row keeps its middle, and the middle
// rows are whole, so the ellipse touches all four sides of its box.
static int32_t ellipse_inset(QdRect box, int32_t y)
{
    if (y < 0 || y >= box.height)
        return box.width;
    const int64_t width = box.width;
    const int64_t height = box.height;
    const int64_t down = 2 * y + 1 - height;
    int32_t inset = 0;
    for (int64_t across = width - 1; ABS(down) > 1 && across > 1; across -= 2, inset++) {
        if (across * across * height * height + down * down * width * width <=
            width * width * height * height)
            break;
    }
    return inset;
}

void qd_shape_ellipse(QdRect box, bool filled, QdPlot plot, void *data)
{
    for (int32_t y = 0; y < box.height; y++) {
        const int32_t inset = ellipse_inset(box, y);
        // The outline reaches in as far as the rows above and below begin, and so has no diagonal gaps.
        const int32_t hollow = MAX(MAX(ellipse_inset(box, y - 1), ellipse_inset(box, y + 1)), inset) + 1;
        for (int32_t x = inset; x < box.width - inset; x++) {
            if (filled || x < hollow || x >= box.width - hollow)
                plot((QdPoint){box.x + x, box.y + y}, data);
        }
    }
}

QdRect qd_shape_brush(QdPoint centre, int32_t size)
{
    return (QdRect){centre.x - (size - 1) / 2, centre.y - (size - 1) / 2, size, size};
}

static bool is_solid(const uint8_t *cells, QdRect bounds, QdRect strip)
{
    if (!qd_rect_encloses(bounds, strip))
        return false;
    QD_FOR_CELLS(cell, strip) {
        if (cells[qd_rect_index(bounds, cell)] == 0)
            return false;
    }
    return true;
}

static QdRect grow_right(const uint8_t *cells, QdRect bounds, QdRect rect)
{
    while (is_solid(cells, bounds, (QdRect){rect.x + rect.width, rect.y, 1, rect.height}))
        rect.width++;
    return rect;
}

static QdRect grow_down(const uint8_t *cells, QdRect bounds, QdRect rect)
{
    while (is_solid(cells, bounds, (QdRect){rect.x, rect.y + rect.height, rect.width, 1}))
        rect.height++;
    return rect;
}

GArray *qd_shape_cover(uint8_t *cells, QdRect bounds)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(QdRect));
    QD_FOR_CELLS(corner, bounds) {
        if (cells[qd_rect_index(bounds, corner)] == 0)
            continue;
        const QdRect wide = grow_down(cells, bounds, grow_right(cells, bounds, qd_rect_of_cell(corner)));
        const QdRect tall = grow_right(cells, bounds, grow_down(cells, bounds, qd_rect_of_cell(corner)));
        const QdRect best = qd_rect_area(tall) > qd_rect_area(wide) ? tall : wide;
        QD_FOR_CELLS(cell, best)
            cells[qd_rect_index(bounds, cell)] = 0;
        g_array_append_val(rects, best);
    }
    return rects;
}
