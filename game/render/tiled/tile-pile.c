#include "tile-pile.h"

#include <math.h>
#include <string.h>

struct QdTilePile {
    QdPoint size;
    GPtrArray *tiles; ///< GBytes of the pixels, and then the kind.
    GHashTable *numbers;
};

QdTilePile *qd_tile_pile_new(QdPoint size)
{
    return g_memdup2(&(QdTilePile){size, g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                                   g_hash_table_new(g_bytes_hash, g_bytes_equal)},
                     sizeof(QdTilePile));
}

void qd_tile_pile_free(QdTilePile *pile)
{
    g_hash_table_unref(pile->numbers);
    g_ptr_array_unref(pile->tiles);
    g_free(pile);
}

static uint32_t *pixel_at(cairo_surface_t *image, int32_t x, int32_t y)
{
    return (uint32_t *)(cairo_image_surface_get_data(image) +
                        (ptrdiff_t)y * cairo_image_surface_get_stride(image)) +
           x;
}

uint32_t qd_tile_pile_add(QdTilePile *pile, cairo_surface_t *image, QdPoint at, uint32_t kind)
{
    const size_t width = (size_t)pile->size.x;
    const size_t count = width * (size_t)pile->size.y;
    uint32_t *pixels = g_new(uint32_t, count + 1);
    cairo_surface_flush(image);
    for (int32_t y = 0; y < pile->size.y; y++)
        memcpy(pixels + (size_t)y * width, pixel_at(image, at.x, at.y + y), width * sizeof *pixels);
    pixels[count] = kind;
    g_autoptr(GBytes) tile = g_bytes_new_take(pixels, (count + 1) * sizeof *pixels);
    void *known = NULL;
    if (g_hash_table_lookup_extended(pile->numbers, tile, NULL, &known))
        return GPOINTER_TO_UINT(known);
    g_hash_table_insert(pile->numbers, tile, GUINT_TO_POINTER(pile->tiles->len));
    g_ptr_array_add(pile->tiles, g_steal_pointer(&tile));
    return pile->tiles->len - 1;
}

uint32_t qd_tile_pile_count(const QdTilePile *pile)
{
    return pile->tiles->len;
}

QdRect qd_image_painted_bounds(cairo_surface_t *image, QdRect part)
{
    QdRect painted = {0};
    cairo_surface_flush(image);
    QD_FOR_CELLS(pixel, part) {
        if (*pixel_at(image, pixel.x, pixel.y) != 0 && !qd_rect_contains(painted, pixel))
            painted = qd_rect_union(painted, qd_rect_of_cell(pixel));
    }
    return painted;
}

GBytes *qd_tile_pile_to_png(const QdTilePile *pile, int32_t trim)
{
    const QdPoint size = {pile->size.x - 2 * trim, pile->size.y - 2 * trim};
    const int32_t count = MAX((int32_t)pile->tiles->len, 1);
    const int32_t columns = (int32_t)ceil(sqrt((double)count * size.y / size.x));
    g_autoptr(cairo_surface_t) sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns * size.x,
                                                                  (count + columns - 1) / columns * size.y);
    for (int32_t i = 0; i < (int32_t)pile->tiles->len; i++) {
        const uint32_t *pixels = g_bytes_get_data(pile->tiles->pdata[i], NULL);
        for (int32_t y = 0; y < size.y; y++)
            memcpy(pixel_at(sheet, i % columns * size.x, i / columns * size.y + y),
                   pixels + (ptrdiff_t)(y + trim) * pile->size.x + trim, (size_t)size.x * sizeof *pixels);
    }
    cairo_surface_mark_dirty(sheet);
    return qd_image_to_png(sheet);
}
