#include "level-picture.h"

#include "backend.h"
#include "base/error.h"
#include "base/i18n.h"
#include "base/output.h"
#include "images/level-images.h"
#include "light.h"
#include "renderers.h"

enum {
    DEFAULT_CELL = 48,
    DEFAULT_LONGEST_SIDE = 4096,
    LONGEST_SIDE = 16384,
};

static QdRect picture_cells(const QdLevel *level)
{
    const QdPoint size = qd_renderer_of(level)->looks.picture_size;
    return qd_rect_union(qd_level_bounds(level), (QdRect){0, 0, size.x, size.y});
}

double qd_picture_default_cell(const QdLevel *level)
{
    return qd_camera_fit(picture_cells(level), (QdRect){0, 0, DEFAULT_LONGEST_SIDE, DEFAULT_LONGEST_SIDE},
                         DEFAULT_CELL)
        .cell;
}

double qd_picture_fit_cell(const QdLevel *level, int32_t side)
{
    return qd_camera_fit(picture_cells(level), (QdRect){0, 0, side, side}, side).cell;
}

static void paint_scene(cairo_t *cr, QdSprites *sprites, const QdLevel *level, QdScene *scene, QdFrame frame)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    frame.list = list;
    qd_renderer_of(level)->scene.draw(scene, &frame);
    qd_draw_list_paint(list, cr, sprites);
}

static void paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                        QdRect pixels)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_draw_tiles(list, level, camera, pixels);
    qd_draw_level_light(list, level, camera, pixels, &(QdLevelView){0});
    qd_draw_list_paint(list, cr, sprites);
}

cairo_surface_t *qd_picture_new(const QdLevel *level, double cell, QdScene *scene, double seconds,
                                GError **error)
{
    const QdCamera camera = {.cell = cell};
    const QdRect pixels = qd_camera_pixels(&camera, picture_cells(level));
    if (pixels.width > LONGEST_SIDE || pixels.height > LONGEST_SIDE) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("a picture of %d x %d pixels is over the limit of %d a side; use smaller cells"),
                    pixels.width, pixels.height, LONGEST_SIDE);
        return NULL;
    }
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevel) decoded = qd_level_decode_images(level, NULL);
    if (scene == NULL)
        paint_level(cr, sprites, decoded, &camera, pixels);
    else
        paint_scene(cr, sprites, level, scene,
                    (QdFrame){.view = pixels, .blend = 1, .seconds = seconds, .calm = true});
    return picture;
}

GBytes *qd_picture_encode(cairo_surface_t *picture, GError **error)
{
    GBytes *png = qd_image_to_png(picture);
    if (png == NULL)
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("the file cannot be written: %s"),
                    cairo_status_to_string(cairo_surface_status(picture)));
    return png;
}

bool qd_picture_save(cairo_surface_t *picture, const char *path, GError **error)
{
    g_autoptr(GBytes) png = qd_picture_encode(picture, error);
    return png != NULL && qd_file_write_bytes(path, png, error);
}
