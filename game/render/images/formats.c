#include "images/formats.h"

#include "level/picture-files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <libxml/parser.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)

static const struct {
    const char *signature, *loader;
} RASTERS[] = {
    [QD_IMAGE_PNG] = {"\x89PNG\r\n\x1a\n", "png"},
    [QD_IMAGE_JPEG] = {"\xff\xd8\xff", "jpeg"},
    [QD_IMAGE_GIF] = {"GIF8", "gif"},
    [QD_IMAGE_BMP] = {"BM", "bmp"},
};

bool qd_format_of_raster(GBytes *file, QdImageFormat *format)
{
    for (*format = 0; *format < G_N_ELEMENTS(RASTERS); ++*format) {
        const char *signature = RASTERS[*format].signature;
        if (g_bytes_get_size(file) > strlen(signature) &&
            memcmp(g_bytes_get_data(file, NULL), signature, strlen(signature)) == 0)
            return true;
    }
    return false;
}

bool qd_format_allows(const QdDecodeRequest *request, QdPoint size)
{
    return MAX(size.x, size.y) <= QD_MAX_SHEET_SIDE && (int64_t)size.x * size.y <= request->max_pixels;
}

static void stop_at_size(GdkPixbufLoader *loader, int width, int height, QdPoint *size)
{
    *size = (QdPoint){width, height};
    // A loader stops when it is asked for nothing.
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

// With a `size`, only the header is read.
static GdkPixbuf *load_pixbuf(GBytes *file, QdImageFormat format, QdPoint *size)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(RASTERS[format].loader, NULL);
    if (loader == NULL)
        return NULL;
    if (size != NULL)
        g_signal_connect(loader, "size-prepared", G_CALLBACK(stop_at_size), size);
    const bool is_written = gdk_pixbuf_loader_write_bytes(loader, file, NULL);
    const bool is_whole = gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *pixbuf = is_written && is_whole ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    return pixbuf != NULL ? g_object_ref(pixbuf) : NULL;
}

static QdPoint measure_raster(GBytes *file, QdImageFormat format)
{
    QdPoint size = qd_png_size(file);
    g_autoptr(GdkPixbuf) nothing = format != QD_IMAGE_PNG ? load_pixbuf(file, format, &size) : NULL;
    (void)nothing;
    return size;
}

int64_t qd_format_count_pixels(GBytes *file, const QdDecodeRequest *request)
{
    const QdPoint size =
        request->format != QD_IMAGE_SVG ? measure_raster(file, request->format) : (QdPoint){0};
    return qd_format_allows(request, size) ? (int64_t)size.x * size.y : 0;
}

static cairo_surface_t *decode_with_pixbuf(GBytes *file, QdImageFormat format)
{
    g_autoptr(GdkPixbuf) pixbuf = load_pixbuf(file, format, NULL);
    if (pixbuf == NULL)
        return NULL;
    const QdRect area = {0, 0, gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf)};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(image);
    const ptrdiff_t channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (ptrdiff_t y = 0; out != NULL && y < area.height; y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int32_t x = 0; x < area.width; x++, in += channels) {
            const uint32_t alpha = channels == 4 ? in[3] : 255;
            *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 | in[2] * alpha / 255;
        }
    }
    return image;
}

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

// Cairo's reader needs half the memory of GdkPixbuf and a conversion, which counts for a large sheet.
static cairo_surface_t *decode_png(GBytes *file)
{
    Stream stream;
    stream.data = g_bytes_get_data(file, &stream.size);
    g_autoptr(cairo_surface_t) read = cairo_image_surface_create_from_png_stream(read_stream, &stream);
    const cairo_format_t format = cairo_image_surface_get_format(read);
    if (cairo_surface_status(read) != CAIRO_STATUS_SUCCESS || format == CAIRO_FORMAT_ARGB32 ||
        format == CAIRO_FORMAT_RGB24)
        return g_steal_pointer(&read);
    // Later versions of Cairo keep a 16-bit file as floats.
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(read), cairo_image_surface_get_height(read));
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_source_surface(cr, read, 0, 0);
    cairo_paint(cr);
    return image;
}

static GBytes *contents_of_data_uri(const char *uri)
{
    const char *comma = strchr(uri, ',');
    g_autoptr(GBytes) plain = comma != NULL ? g_uri_unescape_bytes(comma + 1, -1, NULL, NULL) : NULL;
    if (plain == NULL || comma - uri < 6 || g_ascii_strncasecmp(comma - 6, "base64", 6) != 0)
        return plain != NULL ? g_steal_pointer(&plain) : g_bytes_new(NULL, 0);
    g_autofree char *text = g_strndup(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain));
    gsize size = 0;
    guchar *data = g_base64_decode(text != NULL ? text : "", &size);
    return g_bytes_new_take(data, size);
}

// librsvg leaves out, without a word, a picture that it cannot load. So each is looked at first.
static void inspect_reference(const char *reference, QdDecodeReport *report)
{
    if (g_ascii_strncasecmp(reference, "data:", strlen("data:")) != 0) {
        report->has_links |= *reference != '#' && *reference != '\0';
        return;
    }
    g_autoptr(GBytes) contents = contents_of_data_uri(reference);
    QdImageFormat format = QD_IMAGE_SVG;
    const QdPoint size =
        qd_format_of_raster(contents, &format) ? measure_raster(contents, format) : (QdPoint){0};
    if (MAX(size.x, size.y) > QD_MAX_EMBEDDED_SIDE)
        report->status = QD_DECODE_OVERSIZED;
    else if (size.x == 0 && !g_str_has_prefix(reference, "data:image/svg+xml"))
        report->has_unread_images = true;
}

static void inspect_elements(xmlNode *node, QdDecodeReport *report)
{
    static const char *const REFERRERS[] = {"image", "feImage", "use", NULL};
    for (; node != NULL; node = xmlNextElementSibling(node)) {
        g_autoptr(xmlChar) reference =
            g_strv_contains(REFERRERS, (const char *)node->name) ? xmlGetProp(node, BAD_CAST "href") : NULL;
        if (reference != NULL)
            inspect_reference(g_strstrip((char *)reference), report);
        inspect_elements(xmlFirstElementChild(node), report);
    }
}

static QdPoint size_to_draw(RsvgHandle *handle, int32_t side)
{
    RsvgRectangle box = {0};
    RsvgRectangle own = {0};
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
    rsvg_handle_get_intrinsic_size_in_pixels(handle, &own.width, &own.height);
    if (own.width > 0 && own.height > 0 && (side == 0 || !(box.width > 0 && box.height > 0)))
        box = own;
    if (!(box.width > 0 && box.height > 0))
        box = (RsvgRectangle){0, 0, 1, 1};
    const double scale = side > 0 ? side / MAX(box.width, box.height) : 1;
    return (QdPoint){(int32_t)CLAMP(round(box.width * scale), 1, G_MAXINT32),
                     (int32_t)CLAMP(round(box.height * scale), 1, G_MAXINT32)};
}

// librsvg hands an embedded image to whichever loader GdkPixbuf has for it.
static void disable_other_loaders(void)
{
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (const GSList *format = formats; format != NULL; format = format->next) {
        g_autofree char *name = gdk_pixbuf_format_get_name(format->data);
        bool is_ours = strcmp(name, "svg") == 0;
        for (size_t i = 0; i < G_N_ELEMENTS(RASTERS); i++)
            is_ours |= strcmp(name, RASTERS[i].loader) == 0;
        gdk_pixbuf_format_set_disabled(format->data, !is_ours);
    }
}

static cairo_surface_t *decode_svg(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report)
{
    size_t length = 0;
    const char *data = g_bytes_get_data(file, &length);
    g_autoptr(xmlDoc) document = xmlReadMemory(data, (int)length, NULL, NULL,
                                               XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (document == NULL)
        return NULL;
    disable_other_loaders();
    inspect_elements(xmlDocGetRootElement(document), report);
    // With no base address, librsvg opens no other file.
    g_autoptr(GObject) handle =
        report->status == QD_DECODED
            ? (GObject *)rsvg_handle_new_from_data((const uint8_t *)data, length, NULL)
            : NULL;
    if (handle == NULL)
        return NULL;
    const QdPoint size = size_to_draw(RSVG_HANDLE(handle), request->svg_side);
    if (!qd_format_allows(request, size)) {
        report->status = QD_DECODE_OVERSIZED;
        return NULL;
    }
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    g_autoptr(cairo_t) cr = cairo_create(image);
    if (rsvg_handle_render_document(RSVG_HANDLE(handle), cr, &(RsvgRectangle){0, 0, size.x, size.y}, NULL))
        return g_steal_pointer(&image);
    // It has parsed, so what stopped it is librsvg's own count of elements, or the memory.
    report->status = QD_DECODE_TOO_COSTLY;
    return NULL;
}

cairo_surface_t *qd_format_decode(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report)
{
    g_autoptr(cairo_surface_t) image = NULL;
    if (request->format == QD_IMAGE_SVG)
        image = decode_svg(file, request, report);
    else if (!qd_format_allows(request, measure_raster(file, request->format)))
        report->status = QD_DECODE_OVERSIZED;
    else
        image =
            request->format == QD_IMAGE_PNG ? decode_png(file) : decode_with_pixbuf(file, request->format);
    if (image != NULL && cairo_surface_status(image) == CAIRO_STATUS_SUCCESS) {
        cairo_surface_flush(image);
        return g_steal_pointer(&image);
    }
    if (report->status == QD_DECODED)
        report->status = QD_DECODE_DAMAGED;
    return NULL;
}
