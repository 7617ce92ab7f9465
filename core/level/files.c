#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/picture.h"

#include <stdlib.h>
#include <string.h>

// Whether a path, or its nearest ancestor that exists, lies in a folder once links are followed.
static bool really_inside(const char *folder, const char *path)
{
    g_autofree char *existing = g_strdup(path);
    while (!g_file_test(existing, G_FILE_TEST_EXISTS) && !g_file_test(existing, G_FILE_TEST_IS_SYMLINK)) {
        g_autofree char *child = existing;
        existing = g_path_get_dirname(child);
    }
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *real_path = realpath(existing, NULL);
    if (real_folder == NULL || real_path == NULL)
        return false;
    g_autoptr(GFile) outer = g_file_new_for_path(real_folder);
    g_autoptr(GFile) inner = g_file_new_for_path(real_path);
    return g_file_equal(inner, outer) || g_file_has_prefix(inner, outer);
}

// NULL when the name leads out of the folder: a stranger's level must not reach the user's other files.
static GFile *picture_file(GFile *folder, const QdSheet *sheet)
{
    const char *name = qd_item_text(&sheet->item, &qd_prop_file);
    if (*name == '\0' || g_path_is_absolute(name))
        return NULL;
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, name);
    if (!g_file_has_prefix(file, folder) ||
        (g_file_is_native(folder) && !really_inside(g_file_peek_path(folder), g_file_peek_path(file))))
        return NULL;
    return g_steal_pointer(&file);
}

// A level may name one large file hundreds of times, so each is read once, and all of them only up to a
// limit.
static GBytes *read_once(GFile *file, GHashTable *read, size_t *room)
{
    GBytes *bytes = g_hash_table_lookup(read, file);
    if (bytes == NULL && *room > 0 &&
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR) {
        bytes = qd_file_read(file, NULL);
        *room -= MIN(bytes != NULL ? g_bytes_get_size(bytes) : 0, *room);
        if (bytes != NULL)
            g_hash_table_insert(read, g_object_ref(file), bytes);
    }
    return bytes != NULL ? g_bytes_ref(bytes) : NULL;
}

void qd_level_load_pictures(QdLevel *level, GFile *folder)
{
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref,
                                                       (GDestroyNotify)g_bytes_unref);
    size_t room = 2 * QD_MAX_FILE_SIZE;
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            QdPicture *picture = qd_level_edit(level, kind, i);
            g_autoptr(GFile) file = picture->picture == NULL ? picture_file(folder, picture) : NULL;
            GBytes *bytes = file != NULL ? read_once(file, read, &room) : NULL;
            if (bytes != NULL && kind == QD_PICTURES) {
                qd_picture_set_file(picture, bytes, g_file_peek_path(file));
            } else if (bytes != NULL) {
                picture->picture = bytes;
                picture->origin = g_intern_string(g_file_peek_path(file));
            }
        }
    }
}

QdLevel *qd_level_load(GFile *file, QdProblems *problems)
{
    GBytes *bytes = qd_file_read_or_report(file, problems);
    QdLevel *level = bytes != NULL ? qd_level_consume(bytes, problems) : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (level != NULL && folder != NULL)
        qd_level_load_pictures(level, folder);
    return level;
}

// A sheet's own file stays as it is, since the designer may have redrawn it. Any other must hold the same
// picture.
static bool holds_picture(GFile *file, const QdSheet *sheet)
{
    if (g_strcmp0(sheet->origin, g_file_peek_path(file)) == 0)
        return true;
    g_autoptr(GBytes) there =
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
            ? qd_file_read(file, NULL)
            : NULL;
    return there != NULL && g_bytes_equal(there, sheet->picture);
}

// When another picture has the sheet's name, the sheet is saved under a number in front of it.
static bool save_picture(QdSheet *sheet, GFile *folder, GError **error)
{
    g_autofree char *name = g_path_get_basename(qd_item_text(&sheet->item, &qd_prop_file));
    for (int copy = 2;; copy++) {
        g_autoptr(GFile) file = sheet->picture != NULL ? picture_file(folder, sheet) : NULL;
        if (file == NULL)
            return true;
        if (!g_file_query_exists(file, NULL)) {
            g_autoptr(GFile) parent = g_file_get_parent(file);
            g_file_make_directory_with_parents(parent, NULL, NULL);
            return qd_file_write_bytes(g_file_peek_path(file), sheet->picture, error);
        }
        if (holds_picture(file, sheet))
            return true;
        g_autofree char *numbered = g_strdup_printf("%d-%s", copy, name);
        qd_item_set_text(&sheet->item, &qd_prop_file, numbered);
    }
}

bool qd_level_save_pictures(QdLevel *level, const char *path, GError **error)
{
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    const bool is_stream =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES && !is_stream; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            if (!save_picture(qd_level_edit(level, kind, i), folder, error))
                return false;
        }
    }
    return true;
}

bool qd_level_save(const QdLevel *level, const char *path, GError **error)
{
    g_autoptr(QdLevel) saved = qd_level_copy(level);
    g_autoptr(GBytes) bytes =
        qd_level_save_pictures(saved, path, error) ? qd_level_serialise(saved, error) : NULL;
    return bytes != NULL && qd_file_write_bytes(path, bytes, error);
}

char *qd_level_file_stem(const char *title)
{
    enum {
        LONGEST = 120
    };
    GString *stem = g_string_new(NULL);
    for (const char *at = title; *at != '\0' && stem->len < LONGEST; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_')
            g_string_append_unichar(stem, character);
        else if (stem->len > 0 && stem->str[stem->len - 1] != '-')
            g_string_append_c(stem, '-');
    }
    if (stem->len > 0 && stem->str[stem->len - 1] == '-')
        g_string_truncate(stem, stem->len - 1);
    return g_string_free(stem->len > 0 ? stem : g_string_append(stem, "level"), FALSE);
}
