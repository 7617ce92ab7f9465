#include "images/image.h"

#include "base/big-endian.h"

#include <zlib.h>

#define SEAL_START "tEXtQuadrille checksum"

enum {
    HEADER_SIZE = 33, ///< The signature and the IHDR chunk.
    CHECKSUM_DIGITS = 64,
    SEAL_SIZE = 4 + sizeof SEAL_START + CHECKSUM_DIGITS + 4,
};

cairo_surface_t *qd_image_of_pixels(GBytes *pixels, QdPoint size)
{
    static const cairo_user_data_key_t OWNER;
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((uint8_t *)g_bytes_get_data(pixels, NULL), CAIRO_FORMAT_ARGB32,
                                            size.x, size.y, size.x * (int)sizeof(uint32_t));
    cairo_surface_set_user_data(image, &OWNER, g_bytes_ref(pixels), (cairo_destroy_func_t)g_bytes_unref);
    return image;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *qd_image_to_png(cairo_surface_t *image)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    return cairo_surface_write_to_png_stream(image, append_bytes, png) == CAIRO_STATUS_SUCCESS
               ? g_byte_array_free_to_bytes(g_steal_pointer(&png))
               : NULL;
}

// The header, a seal, and the file from `rest` on.
static GBytes *seal(const uint8_t *data, size_t size, size_t rest)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, data, HEADER_SIZE);
    g_checksum_update(checksum, data + rest, (gssize)(size - rest));
    GByteArray *out = g_byte_array_append(g_byte_array_new(), data, HEADER_SIZE);
    qd_big_endian_append(out, SEAL_SIZE - 12);
    g_byte_array_append(out, (const uint8_t *)SEAL_START, sizeof SEAL_START);
    g_byte_array_append(out, (const uint8_t *)g_checksum_get_string(checksum), CHECKSUM_DIGITS);
    qd_big_endian_append(out, (uint32_t)crc32(0, out->data + HEADER_SIZE + 4, SEAL_SIZE - 8));
    return g_byte_array_free_to_bytes(g_byte_array_append(out, data + rest, (guint)(size - rest)));
}

GBytes *qd_png_seal(GBytes *png)
{
    g_assert(g_bytes_get_size(png) > HEADER_SIZE);
    return seal(g_bytes_get_data(png, NULL), g_bytes_get_size(png), HEADER_SIZE);
}

bool qd_png_is_sealed(GBytes *png)
{
    if (g_bytes_get_size(png) <= HEADER_SIZE + SEAL_SIZE)
        return false;
    g_autoptr(GBytes) again =
        seal(g_bytes_get_data(png, NULL), g_bytes_get_size(png), HEADER_SIZE + SEAL_SIZE);
    return g_bytes_equal(png, again);
}

void qd_set_colour(cairo_t *cr, QdColour colour, double alpha)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, alpha);
}
