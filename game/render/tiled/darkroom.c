#include "darkroom.h"

#include "tile-pile.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    int64_t pixels_left;
    bool is_too_large;
} Allowance;

static void on_size(GdkPixbufLoader *loader, int width, int height, Allowance *allowance)
{
    allowance->is_too_large = MAX(width, height) > QD_MOST_MAP_SIDE_OF_IMAGE ||
                              (int64_t)width * height * 2 > allowance->pixels_left;
    // A loader stops when it is asked for nothing.
    if (allowance->is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else
        allowance->pixels_left -= (int64_t)width * height * 2;
}

static GBytes *as_png(GBytes *image, int32_t transparent, int64_t *pixels)
{
    const QdPoint size = qd_png_size(image);
    if (size.x > 0 && transparent == QD_NO_COLOUR)
        return MAX(size.x, size.y) <= QD_MOST_MAP_SIDE_OF_IMAGE ? g_bytes_ref(image) : NULL;
    Allowance allowance = {*pixels};
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &allowance);
    const bool is_written = g_bytes_get_size(image) > 0 && gdk_pixbuf_loader_write_bytes(loader, image, NULL);
    const bool is_whole = gdk_pixbuf_loader_close(loader, NULL);
    *pixels = allowance.pixels_left;
    if (!is_whole || !is_written || allowance.is_too_large || gdk_pixbuf_loader_get_pixbuf(loader) == NULL)
        return NULL;
    g_autoptr(GdkPixbuf) keyed =
        gdk_pixbuf_add_alpha(gdk_pixbuf_loader_get_pixbuf(loader), transparent != QD_NO_COLOUR,
                             (guchar)(transparent >> 16), (guchar)(transparent >> 8), (guchar)transparent);
    char *data = NULL;
    size_t length = 0;
    return keyed != NULL &&
                   gdk_pixbuf_save_to_buffer(keyed, &data, &length, "png", NULL, "compression", "3", NULL)
               ? g_bytes_new_take(data, length)
               : NULL;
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
    int64_t pixels_left = QD_MOST_MAP_PIXELS / 2;
    for (guint i = 0; i < decals->len; i++) {
        const QdDecal *decal = &g_array_index(decals, QdDecal, i);
        if (decal->png != NULL && !g_hash_table_contains(images, decal->png)) {
            pixels_left -= (int64_t)qd_png_size(decal->png).x * qd_png_size(decal->png).y;
            g_hash_table_insert(images, decal->png, pixels_left >= 0 ? qd_image_from_png(decal->png) : NULL);
        }
        if (g_hash_table_lookup(images, decal->png) != NULL && !qd_rect_is_empty(decal->part))
            draw_decal(canvas, decal, g_hash_table_lookup(images, decal->png));
    }
    g_hash_table_remove_all(images);
    g_autoptr(QdTilePile) pile = qd_tile_pile_new(cell);
    QD_FOR_CELLS(at, bounds) {
        const QdPoint corner = {at.x * cell.x, at.y * cell.y};
        if (qd_tile_pile_count(pile) < QD_MOST_TILES &&
            !qd_rect_is_empty(qd_image_painted_bounds(canvas, (QdRect){corner.x, corner.y, cell.x, cell.y})))
            qd_grid_set(grid, at, qd_tile_pack((QdTile){number, qd_tile_pile_add(pile, canvas, corner, 0)}));
    }
    g_clear_pointer(&canvas, cairo_surface_destroy);
    return qd_tile_pile_to_png(pile, 0);
}

const QdDarkroom qd_darkroom = {as_png, bake};
