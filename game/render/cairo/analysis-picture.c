#include "analysis-picture.h"

#include "backend.h"
#include "draw-marks.h"
#include "level-picture.h"

enum {
    CAPTION_HEIGHT = 56,
    MIN_PICTURE_WIDTH = 760,
    LONGEST_CHART_SIDE = 2048,
};

cairo_surface_t *qd_analysis_picture_new(const QdLevel *level, const QdAnalysis *analysis, GError **error)
{
    const double cell =
        qd_camera_fit(analysis->bounds, (QdRect){0, 0, LONGEST_CHART_SIDE, LONGEST_CHART_SIDE},
                      qd_picture_default_cell(level))
            .cell;
    g_autoptr(cairo_surface_t) plain = qd_picture_new(level, cell, NULL, 0, error);
    if (plain == NULL)
        return NULL;
    const QdPoint size = {cairo_image_surface_get_width(plain), cairo_image_surface_get_height(plain)};
    const int32_t width = MAX(size.x, MIN_PICTURE_WIDTH);
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, width, (size.y + CAPTION_HEIGHT) * (int32_t)analysis->charts->len);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    qd_set_colour(cr, QD_INK, 1);
    cairo_paint(cr);
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    for (guint i = 0; i < analysis->charts->len; i++) {
        const QdChart *chart = analysis->charts->pdata[i];
        const int32_t top = (int32_t)i * (size.y + CAPTION_HEIGHT);
        const QdCamera camera = {cell, {(width - size.x) / 2, top + CAPTION_HEIGHT}};
        qd_draw_text(list, chart->label, (QdVector){width / 2.0, top + 18},
                     &(QdLettering){17, QD_CREAM, 0, width});
        qd_draw_text(list, chart->legend, (QdVector){width / 2.0, top + 40},
                     &(QdLettering){10, QD_CREAM, 0, width});
        cairo_set_source_surface(cr, plain, camera.origin.x, camera.origin.y);
        cairo_paint(cr);
        qd_draw_chart(&(QdFrame){list, {camera.origin.x, camera.origin.y, size.x, size.y}}, &camera, level,
                      chart, analysis->bounds);
    }
    qd_draw_list_paint(list, cr, sprites);
    return picture;
}
