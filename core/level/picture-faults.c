#include "level/picture-faults.h"

#include "base/i18n.h"
#include "level/picture-files.h"

static bool has_mark(GBytes *file, size_t at, const char *mark)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(file, &size);
    return at < size && size - at >= strlen(mark) && memcmp(data + at, mark, strlen(mark)) == 0;
}

static const char *foreign_format(GBytes *file)
{
    static const struct {
        size_t at;
        const char *mark, *format;
    } FORMATS[] = {
        {0, "\xff\xd8\xff", "JPEG"}, {0, "GIF8", "GIF"}, {0, "BM", "BMP"},       {8, "WEBP", "WebP"},
        {0, "II*", "TIFF"},          {0, "8BPS", "PSD"}, {0, "gimp xcf", "XCF"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (has_mark(file, FORMATS[i].at, FORMATS[i].mark))
            return FORMATS[i].format;
    }
    return NULL;
}

static char *explain_png(const QdPicture *picture)
{
    enum {
        LAST_CHUNK = 8 ///< Its type and its checksum.
    };
    const bool is_sheet = picture->item.kind == QD_SHEETS;
    const int side = is_sheet ? QD_MAX_SHEET_SIDE : QD_MAX_PICTURE_SIDE;
    const QdPoint pixels = qd_png_size(picture->picture);
    if (MAX(pixels.x, pixels.y) > side)
        return g_strdup_printf(_("the picture is %d × %d pixels, and the limit is %d a side"), pixels.x,
                               pixels.y, side);
    if (picture->form == QD_PICTURE_OVERSIZED)
        return g_strdup_printf(_("the file is over the limit of %d MiB"), QD_MAX_PICTURE_MIB);
    return g_strdup(has_mark(picture->picture, g_bytes_get_size(picture->picture) - LAST_CHUNK, "IEND")
                        ? _("the PNG file is damaged; export it again")
                        : _("the PNG file is cut short; copy or export it again"));
}

char *qd_picture_explain(const QdPicture *picture)
{
    const char *format = foreign_format(picture->picture);
    if (g_bytes_get_size(picture->picture) == 0)
        return g_strdup(_("the file is empty"));
    if (format != NULL)
        // Translators: %s is a format, such as JPEG.
        return g_strdup_printf(
            _("the file is in the %s format; convert it to PNG, since renaming it is not enough"), format);
    if (has_mark(picture->picture, 0, "\x89PNG"))
        return explain_png(picture);
    if (picture->item.kind == QD_SHEETS)
        return g_strdup(_("a sheet must be a PNG picture, and this file is not one"));
    return picture->form == QD_PICTURE_OVERSIZED
               ? g_strdup_printf(_("the file is over the limit of %d MiB"), QD_MAX_SVG_MIB)
               : g_strdup(_("the file is neither a PNG picture nor an SVG picture that can be drawn"));
}
