#include "exchange/share-picture.h"

#include "base/big-endian.h"
#include "base/file.h"
#include "base/i18n.h"
#include "exchange/bundle.h"

#include <zlib.h>

#define SIGNATURE "\x89PNG\r\n\x1a\n"
/// By the case of its letters: not needed for drawing, private, and safe to copy.
#define LEVEL_CHUNK "quAd"

enum {
    TYPE_AT = 4,
    DATA_AT = 8,
    OVERHEAD = 12, ///< A chunk's length, type and checksum.
    /// libpng refuses a picture that has a chunk of over 8 MB.
    LONGEST_CHUNK = 1 << 20,
};

static void append_chunk(GByteArray *out, const uint8_t *data, size_t size)
{
    const size_t start = out->len;
    qd_big_endian_append(out, (uint32_t)size);
    g_byte_array_append(out, (const uint8_t *)LEVEL_CHUNK, DATA_AT - TYPE_AT);
    g_byte_array_append(out, data, (guint)size);
    qd_big_endian_append(out, (uint32_t)crc32_z(0, out->data + start + TYPE_AT, out->len - start - TYPE_AT));
}

GBytes *qd_share_picture_embed(GBytes *png, const QdLevel *level, GError **error)
{
    g_autoptr(GBytes) bundle = qd_bundle_serialise(level, error);
    if (bundle == NULL)
        return NULL;
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bundle, &size);
    const uint8_t *picture = g_bytes_get_data(png, NULL);
    const size_t end = g_bytes_get_size(png) - OVERHEAD;
    g_autoptr(GByteArray) out = g_byte_array_append(g_byte_array_new(), picture, (guint)end);
    for (size_t at = 0; at < size; at += LONGEST_CHUNK)
        append_chunk(out, data + at, MIN(size - at, LONGEST_CHUNK));
    g_byte_array_append(out, picture + end, OVERHEAD);
    return qd_file_check_size(out->len, error) ? g_byte_array_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

static bool has_at(GBytes *file, size_t at, const char *text)
{
    return g_bytes_get_size(file) >= at + strlen(text) &&
           memcmp((const char *)g_bytes_get_data(file, NULL) + at, text, strlen(text)) == 0;
}

bool qd_share_is_picture(GBytes *file)
{
    return has_at(file, 0, "\x89PNG") || has_at(file, 0, "\xff\xd8\xff") || has_at(file, 0, "GIF87a") ||
           has_at(file, 0, "GIF89a") || (has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP")) ||
           has_at(file, 4, "ftypavif") || has_at(file, 4, "ftypheic");
}

typedef struct {
    bool has_level, is_cut, is_altered;
} Survey;

// `bundle`, which may be NULL, gets the data of the level's chunks.
static Survey survey_chunks(GBytes *file, GByteArray *bundle)
{
    Survey survey = {0};
    if (!has_at(file, 0, SIGNATURE))
        return survey;
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(file, &size);
    for (size_t at = strlen(SIGNATURE); size - at >= OVERHEAD;) {
        const size_t length = qd_big_endian_read(data + at);
        const bool is_ours = has_at(file, at + TYPE_AT, LEVEL_CHUNK);
        survey.has_level |= is_ours;
        if (has_at(file, at + TYPE_AT, "IEND"))
            return survey;
        if (length > size - at - OVERHEAD)
            break;
        if (is_ours && bundle != NULL) {
            g_byte_array_append(bundle, data + at + DATA_AT, (guint)length);
            survey.is_altered |= crc32_z(0, data + at + TYPE_AT, length + DATA_AT - TYPE_AT) !=
                                 qd_big_endian_read(data + at + DATA_AT + length);
        }
        at += length + OVERHEAD;
    }
    // The chunks did not lead to the last one. If that is there all the same, a length is wrong.
    survey.is_cut = size < OVERHEAD || !has_at(file, size - OVERHEAD + TYPE_AT, "IEND");
    survey.is_altered = true;
    return survey;
}

bool qd_share_picture_has_level(GBytes *file)
{
    return survey_chunks(file, NULL).has_level;
}

QdLevel *qd_share_picture_parse(GBytes *file, QdProblems *problems)
{
    GByteArray *data = g_byte_array_new();
    const Survey survey = survey_chunks(file, data);
    g_autoptr(GBytes) bundle = g_byte_array_free_to_bytes(data);
    if (survey.is_cut)
        qd_problems_error(problems, 0, _("the end of the picture is cut off; download it again"));
    else if (survey.is_altered)
        qd_bundle_report_altered(problems);
    else if (!survey.has_level)
        qd_problems_error(
            problems, 0,
            _("this picture holds no level; a chat service may have stripped it, so ask for the "
              "picture as a file, or for the level as text"));
    else
        return qd_bundle_parse(bundle, problems);
    return NULL;
}
