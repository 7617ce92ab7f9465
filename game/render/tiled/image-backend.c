#include "image-backend.h"

#include "base/error.h"
#include "base/i18n.h"
#include "images/cache.h"
#include "images/formats.h"
#include "images/image.h"
#include "level/picture-files.h"
#include "tile-pile.h"

static GBytes *refuse(QdDecodeStatus status, GError **error)
{
    if (status == QD_DECODE_TOO_COSTLY)
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("drawing it takes more than the limit of %d s or %d MiB"), QD_MAX_DECODE_SECONDS,
                    QD_MAX_DECODE_MIB);
    else if (status == QD_DECODE_NOT_TRIED)
        g_set_error_literal(error, QD_ERROR, QD_ERROR_FILE, _("no process could be started to decode it"));
    else if (status == QD_DECODE_OVERSIZED)
        g_set_error(
            error, QD_ERROR, QD_ERROR_LIMIT,
            _("it is over the limit of %d pixels a side, or the map’s images are too large to convert"),
            QD_MAX_SHEET_SIDE);
    else
        g_set_error_literal(
            error, QD_ERROR, QD_ERROR_INVALID,
            _("it is damaged, or is not a PNG, JPEG, GIF or BMP file, or an SVG file named `.svg`"));
    return NULL;
}

// It takes the pixels.
static GBytes *encode_keyed(GBytes *pixels, QdPoint size, int32_t transparent)
{
    size_t length = 0;
    g_autofree uint32_t *data = g_bytes_unref_to_data(pixels, &length);
    for (size_t i = 0; transparent != QD_NO_COLOUR && i < length / sizeof *data; i++)
        data[i] = data[i] == QD_RGB(transparent) ? 0 : data[i];
    g_autoptr(GBytes) keyed = g_bytes_new_static(data, length);
    g_autoptr(cairo_surface_t) image = qd_image_of_pixels(keyed, size);
    return qd_image_to_png(image);
}

static GBytes *as_png(GBytes *image, const char *name, int32_t transparent, QdImageAllowance *allowance,
                      GError **error)
{
    const QdPoint size = qd_png_size(image);
    if (size.x > 0 && transparent == QD_NO_COLOUR)
        return MAX(size.x, size.y) <= QD_MAX_SHEET_SIDE ? g_bytes_ref(image)
                                                        : refuse(QD_DECODE_OVERSIZED, error);
    // Converting costs as much again as decoding.
    QdDecodeRequest request = {.max_pixels = allowance->pixels / 2};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (!qd_format_of_raster(image, &request.format)) {
        if (!g_str_has_suffix(lower, ".svg"))
            return refuse(QD_DECODE_DAMAGED, error);
        request.format = QD_IMAGE_SVG;
    }
    if (!qd_decode_has_time_left(allowance->overtime))
        return refuse(QD_DECODE_TOO_COSTLY, error);
    QdDecodeReport report;
    GBytes *pixels = qd_decode(image, &request, &report);
    allowance->overtime += report.overtime;
    if (pixels == NULL)
        return refuse(report.status, error);
    allowance->pixels -= (int64_t)report.size.x * report.size.y * 2;
    GBytes *png = encode_keyed(pixels, report.size, transparent);
    return png != NULL ? png : refuse(QD_DECODE_OVERSIZED, error);
}

static void draw_decal(cairo_surface_t *canvas, const QdDecal *decal, cairo_surface_t *image)
{
    g_autoptr(cairo_t) cr = cairo_create(canvas);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_translate(cr, decal->x, decal->y);
    cairo_rotate(cr, decal->rotation * G_PI / 180);
    cairo_translate(cr, decal->left + decal->width / 2, decal->top + decal->height / 2);
    cairo_scale(cr, (decal->turn & QD_FLIP_X) != 0 ? -decal->width : decal->width,
                (decal->turn & QD_FLIP_Y) != 0 ? -decal->height : decal->height);
    if ((decal->turn & QD_TRANSPOSE) != 0)
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    cairo_translate(cr, -0.5, -0.5);
    cairo_scale(cr, 1.0 / decal->part.width, 1.0 / decal->part.height);
    cairo_set_source_surface(cr, image, -decal->part.x, -decal->part.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, 0, 0, decal->part.width, decal->part.height);
    cairo_fill(cr);
}

static GBytes *bake(const GArray *decals, QdPoint cell, uint32_t number, QdGrid **grid)
{
    const QdRect bounds = qd_grid_bounds(*grid);
    g_autoptr(cairo_surface_t) canvas =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, bounds.width * cell.x, bounds.height * cell.y);
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    int64_t pixels_left = QD_MAX_MAP_PIXELS / 2;
    int64_t overtime = 0;
    for (guint i = 0; i < decals->len; i++) {
        const QdDecal *decal = &g_array_index(decals, QdDecal, i);
        if (decal->png != NULL && !g_hash_table_contains(images, decal->png)) {
            pixels_left -= (int64_t)qd_png_size(decal->png).x * qd_png_size(decal->png).y;
            QdDecodeReport report = {0};
            g_hash_table_insert(images, decal->png,
                                pixels_left >= 0 && qd_decode_has_time_left(overtime)
                                    ? qd_image_cache_get(decal->png, QD_PICTURE_PNG, &report)
                                    : NULL);
            overtime += report.overtime;
        }
        if (g_hash_table_lookup(images, decal->png) != NULL && !qd_rect_is_empty(decal->part))
            draw_decal(canvas, decal, g_hash_table_lookup(images, decal->png));
    }
    g_hash_table_remove_all(images);
    g_autoptr(QdTilePile) pile = qd_tile_pile_new(cell);
    QD_FOR_CELLS(at, bounds) {
        const QdPoint corner = {at.x * cell.x, at.y * cell.y};
        if (qd_tile_pile_count(pile) < QD_MAX_TILES &&
            !qd_rect_is_empty(qd_image_painted_bounds(canvas, (QdRect){corner.x, corner.y, cell.x, cell.y})))
            qd_grid_set(grid, at, qd_tile_pack((QdTile){number, qd_tile_pile_add(pile, canvas, corner, 0)}));
    }
    g_clear_pointer(&canvas, cairo_surface_destroy);
    return qd_tile_pile_to_png(pile, 0);
}

const QdImageBackend qd_image_backend = {as_png, bake};
