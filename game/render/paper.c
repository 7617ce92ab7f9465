#include "paper.h"

enum {
    SCENE_SQUARE = 16
};

// One row of squares is made and then copied, since drawing upright lines misses the cache at every pixel.
void qd_paint_squares(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, QdColour ground,
                      QdColour lines)
{
    if (qd_rect_is_empty(pixels))
        return;
    g_autoptr(cairo_surface_t) strip = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, square);
    QdColour *top = (QdColour *)cairo_image_surface_get_data(strip);
    if (top == NULL)
        return;
    const size_t width = (size_t)pixels.width;
    for (int32_t x = 0; x < pixels.width; x++) {
        top[x] = lines;
        if (square > 1)
            top[width + (size_t)x] = (pixels.x + x - origin.x) % square == 0 ? lines : ground;
    }
    for (size_t row = 2; row < (size_t)square; row++)
        memcpy(top + row * width, top + width, width * sizeof *top);
    cairo_surface_mark_dirty(strip);
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int32_t y = origin.y + qd_floor_div(pixels.y - origin.y, square) * square;
         y < pixels.y + pixels.height; y += square) {
        const QdRect part = qd_rect_intersect(pixels, (QdRect){pixels.x, y, pixels.width, square});
        cairo_set_source_surface(cr, strip, pixels.x, y);
        cairo_rectangle(cr, part.x, part.y, part.width, part.height);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void qd_paint_paper(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, bool dark)
{
    qd_paint_squares(cr, pixels, origin, square, dark ? QD_RGB(0x262233) : QD_RGB(0xf4efe2),
                     dark ? QD_RGB(0x2f2b40) : QD_RGB(0xe6e3dc));
}

void qd_paint_paper_round(const QdFrame *frame, QdRect covered)
{
    const QdRect all = frame->paper;
    if (qd_rect_is_empty(all))
        return;
    const QdRect hole =
        qd_rect_overlaps(covered, all) ? qd_rect_intersect(covered, all) : (QdRect){all.x, all.y, 0, 0};
    const QdPoint end = {hole.x + hole.width, hole.y + hole.height};
    const QdRect sides[] = {
        {all.x, all.y, all.width, hole.y - all.y},
        {all.x, hole.y, hole.x - all.x, hole.height},
        {end.x, hole.y, all.x + all.width - end.x, hole.height},
        {all.x, end.y, all.width, all.y + all.height - end.y},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        qd_paint_paper(frame->cr, sides[i], (QdPoint){0, 0}, SCENE_SQUARE * frame->scale, frame->dark);
}
