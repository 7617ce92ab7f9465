#include "level-paint.h"

#include "art/animation.h"
#include "average-paint.h"
#include "item-paint.h"
#include "level-draw.h"

enum {
    /// Smaller cells are drawn as their average colours. Pixel art can be told apart for longer than
    /// drawings.
    SMALLEST_DRAWN_CELL = 8,
    SMALLEST_PIXEL_ART_CELL = 4,
    /// A large picture is drawn this many cells a side at a time, so that its draw list stays small.
    SQUARE_CELLS = 96,
};

static void paint_list(cairo_t *cr, QdSprites *sprites, const QdDrawList *list, QdRect pixels)
{
    cairo_save(cr);
    cairo_rectangle(cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_clip(cr);
    for (guint i = 0; i < list->items->len; i++)
        qd_paint_item(cr, sprites, list, &g_array_index(list->items, QdDrawItem, i));
    cairo_restore(cr);
}

int64_t qd_paint_level_view(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                            QdRect pixels, const QdLevelView *view)
{
    if (camera->cell <
        (qd_level_count(level, QD_SHEETS) > 0 ? SMALLEST_PIXEL_ART_CELL : SMALLEST_DRAWN_CELL)) {
        qd_paint_averages(cr, sprites, level, camera, pixels, view);
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        if (!view->is_under_play)
            qd_draw_objects(list, level, camera, pixels);
        paint_list(cr, sprites, list, pixels);
        return QD_NEVER;
    }
    const int32_t side = SQUARE_CELLS * (int32_t)camera->cell;
    const QdRect squares = qd_rect_coarsen((QdRect){0, 0, pixels.width, pixels.height}, side);
    int64_t until = QD_NEVER;
    QD_FOR_CELLS(square, squares) {
        const QdRect part = qd_rect_intersect(
            pixels, (QdRect){pixels.x + square.x * side, pixels.y + square.y * side, side, side});
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        qd_draw_level(list, level, camera, part, view);
        paint_list(cr, sprites, list, part);
        until = MIN(until, qd_draw_list_next_change(list));
    }
    return until;
}

void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels)
{
    qd_paint_level_view(cr, sprites, level, camera, pixels, &(QdLevelView){0});
}
