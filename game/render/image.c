#include "image.h"

#include "level/picture.h"

enum {
    LARGEST_SHEET = 8192
};

typedef struct {
    const uint8_t *data;
    size_t size;
} Stream;

static cairo_status_t read_stream(void *closure, unsigned char *out, unsigned int length)
{
    Stream *stream = closure;
    if (length > stream->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(out, stream->data, length);
    stream->data += length;
    stream->size -= length;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *qd_image_from_png(GBytes *file)
{
    // A small file can claim a picture of gigabytes.
    const QdPoint size = qd_png_size(file);
    if (size.x == 0 || MAX(size.x, size.y) > LARGEST_SHEET)
        return NULL;
    Stream stream;
    stream.data = g_bytes_get_data(file, &stream.size);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_from_png_stream(read_stream, &stream);
    return cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS ? g_steal_pointer(&surface) : NULL;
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
