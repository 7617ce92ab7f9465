#include "exchange/bundle.h"

#include "base/big-endian.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/rooms.h"
#include "level/sheets.h"
#include "level/standalone.h"

#include <zlib.h>

// The format in one byte, the size of the contents, the contents as a zlib stream, and a CRC-32 of all that.
// Every later format keeps the first byte and the CRC, so that a newer bundle is told from an altered one.
//
// The contents are the level's XML and a zero byte; then for each file its name, a zero byte, its size and
// its bytes.

enum {
    NUMBER_SIZE = 4,
    HEAD_SIZE = 1 + NUMBER_SIZE,
    /// Above this, the best compression takes long and gains little.
    SMALL_SIZE = 1 << 18,
};

static const char *file_of(const QdPicture *picture)
{
    return qd_item_text(&picture->item, &qd_prop_file);
}

static bool check_size(size_t size, GError **error)
{
    if (size > QD_MAX_FILE_SIZE)
        g_set_error(
            error, QD_ERROR, QD_ERROR_LIMIT,
            _("with its sheets, pictures and sounds, the shared level is larger than the limit of %d MiB"),
            QD_MAX_FILE_MIB);
    return size <= QD_MAX_FILE_SIZE;
}

static void append_text(GByteArray *out, const char *text)
{
    g_byte_array_append(out, (const uint8_t *)text, (guint)strlen(text) + 1);
}

static bool append_room_files(GByteArray *out, const QdLevel *level, GHashTable *written, GError **error)
{
    QD_FOR_FILE_KINDS(kind) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            if (*file_of(picture) == '\0' || picture->picture == NULL ||
                !g_hash_table_add(written, (char *)file_of(picture)))
                continue;
            const size_t size = g_bytes_get_size(picture->picture);
            append_text(out, file_of(picture));
            qd_big_endian_append(out, (uint32_t)size);
            if (!check_size(out->len + size, error))
                return false;
            g_byte_array_append(out, g_bytes_get_data(picture->picture, NULL), (guint)size);
        }
    }
    return true;
}

static bool append_files(GByteArray *out, const QdLevel *level, GError **error)
{
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < qd_level_count_rooms(level); i++) {
        if (!append_room_files(out, qd_level_get_room(level, i), written, error))
            return false;
    }
    return true;
}

static GBytes *seal(const GByteArray *contents)
{
    GByteArray *out = g_byte_array_append(g_byte_array_new(), &(uint8_t){QD_BUNDLE_FORMAT}, 1);
    qd_big_endian_append(out, contents->len);
    uLongf size = compressBound(contents->len);
    g_byte_array_set_size(out, (guint)(HEAD_SIZE + size));
    if (compress2(out->data + HEAD_SIZE, &size, contents->data, contents->len,
                  contents->len <= SMALL_SIZE ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION) != Z_OK)
        g_error("out of memory");
    g_byte_array_set_size(out, (guint)(HEAD_SIZE + size));
    qd_big_endian_append(out, (uint32_t)crc32_z(0, out->data, out->len));
    return g_byte_array_free_to_bytes(out);
}

GBytes *qd_bundle_serialise(const QdLevel *level, GError **error)
{
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    // In a level that was never saved, two different pictures may still have one name.
    g_autoptr(QdOutput) nowhere = qd_output_new_folder(NULL);
    qd_level_place_pictures(alone, nowhere, ".");
    g_autoptr(GString) xml = g_string_new(NULL);
    if (!qd_level_append_element(alone, xml, 0, error))
        return NULL;
    g_autoptr(GByteArray) contents = g_byte_array_new();
    append_text(contents, xml->str);
    if (!append_files(contents, alone, error))
        return NULL;
    g_autoptr(GBytes) bundle = seal(contents);
    // What cannot be read back is not handed out.
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) again = qd_bundle_parse(bundle, problems);
    if (again != NULL)
        return g_steal_pointer(&bundle);
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID, qd_problems_first_error(problems)->message);
    return NULL;
}

void *qd_bundle_report_altered(QdProblems *problems)
{
    qd_problems_error(problems, 0, _("the shared level was altered on its way; ask for it again"));
    return NULL;
}

static GBytes *unseal(GBytes *bundle, QdProblems *problems)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bundle, &size);
    if (size <= NUMBER_SIZE ||
        crc32_z(0, data, size - NUMBER_SIZE) != qd_big_endian_read(data + size - NUMBER_SIZE))
        return qd_bundle_report_altered(problems);
    if (data[0] > QD_BUNDLE_FORMAT) {
        qd_problems_error(problems, 0,
                          _("the level was shared by a newer Quadrille, in format %d; this one reads up to "
                            "format %d"),
                          data[0], QD_BUNDLE_FORMAT);
        return NULL;
    }
    if (data[0] == 0 || size < HEAD_SIZE + NUMBER_SIZE)
        return qd_bundle_report_altered(problems);
    const size_t wanted = qd_big_endian_read(data + 1);
    g_autoptr(GError) error = NULL;
    if (!check_size(wanted, &error)) {
        qd_problems_error(problems, 0, "%s", error->message);
        return NULL;
    }
    // A stream that holds more than it declares is stopped at the end of this.
    uint8_t *buffer = g_malloc(wanted);
    g_autoptr(GBytes) contents = g_bytes_new_take(buffer, wanted);
    uLongf got = wanted;
    if (wanted == 0 || uncompress(buffer, &got, data + HEAD_SIZE, size - HEAD_SIZE - NUMBER_SIZE) != Z_OK ||
        got != wanted)
        return qd_bundle_report_altered(problems);
    return g_steal_pointer(&contents);
}

// The text at `at`, which moves past its zero byte. NULL when it has none.
static const char *take_text(GBytes *contents, size_t *at)
{
    const char *text = (const char *)g_bytes_get_data(contents, NULL) + *at;
    const char *end = memchr(text, '\0', g_bytes_get_size(contents) - *at);
    if (end == NULL)
        return NULL;
    *at += (size_t)(end - text) + 1;
    return text;
}

static GBytes *take_file(GBytes *contents, size_t *at)
{
    const size_t left = g_bytes_get_size(contents) - *at;
    if (left < NUMBER_SIZE)
        return NULL;
    const uint8_t *data = (const uint8_t *)g_bytes_get_data(contents, NULL) + *at;
    const size_t size = qd_big_endian_read(data);
    if (size > left - NUMBER_SIZE)
        return NULL;
    *at += NUMBER_SIZE + size;
    return g_bytes_new(data + NUMBER_SIZE, size);
}

// The files are written beside the level, which may be in the home folder: a hidden one there could be
// another program's settings.
static bool is_harmless(const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    for (char **part = parts; *part != NULL; part++) {
        if (**part == '.' && strcmp(*part, ".") != 0)
            return false;
    }
    return *name != '/' && *name != '\\';
}

bool qd_bundle_check_name(const char *name, GError **error)
{
    g_autofree char *quoted = qd_text_excerpt(name);
    return is_harmless(name) ||
           qd_fail(error,
                   _("a shared level cannot bring the file `%s`, which is hidden or outside its folder"),
                   quoted);
}

static bool attach_files(QdLevel *level, GHashTable *files, QdProblems *problems)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const char *name = file_of(qd_level_get(level, kind, i));
            GBytes *bytes = *name != '\0' ? g_hash_table_lookup(files, name) : NULL;
            if (bytes == NULL)
                continue;
            g_autoptr(GError) error = NULL;
            if (!qd_bundle_check_name(name, &error)) {
                qd_problems_error(problems, 0, "%s", error->message);
                return false;
            }
            qd_picture_set_file(qd_level_edit(level, kind, i), g_bytes_ref(bytes), NULL);
        }
    }
    qd_level_budget_pictures(level);
    qd_level_record_columns(level, NULL);
    return true;
}

QdLevel *qd_bundle_parse(GBytes *bundle, QdProblems *problems)
{
    g_autoptr(GBytes) contents = unseal(bundle, problems);
    size_t at = 0;
    if (contents == NULL)
        return NULL;
    if (take_text(contents, &at) == NULL)
        return qd_bundle_report_altered(problems);
    g_autoptr(GBytes) xml = g_bytes_new_from_bytes(contents, 0, at - 1);
    g_autoptr(QdLevel) level = qd_level_parse(xml, problems);
    if (level == NULL)
        return NULL;
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    size_t room = 0;
    for (size_t i = 0; i < qd_level_count_rooms(level); i++) {
        QD_FOR_FILE_KINDS(kind)
            room += qd_level_count(qd_level_get_room(level, i), kind);
    }
    while (at < g_bytes_get_size(contents)) {
        const char *name = room-- > 0 ? take_text(contents, &at) : NULL;
        GBytes *bytes = name != NULL ? take_file(contents, &at) : NULL;
        if (bytes == NULL)
            return qd_bundle_report_altered(problems);
        g_hash_table_insert(files, (char *)name, bytes);
    }
    for (size_t i = 0; i < qd_level_count_rooms(level); i++) {
        if (!attach_files(qd_level_edit_room(level, i), files, problems))
            return NULL;
    }
    // Whatever it says, it belongs to no project on this machine.
    return qd_level_standalone(level, QD_KEEP_USED);
}
