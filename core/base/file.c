#include "base/file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <stdlib.h>

bool qd_file_check_size(size_t size, GError **error)
{
    if (size > QD_MAX_FILE_SIZE)
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("the file is larger than the limit of %d MiB"),
                    QD_MAX_FILE_MIB);
    return size <= QD_MAX_FILE_SIZE;
}

static GBytes *fail_reading(const GError *cause, GError **error)
{
    const char *message = cause->message;
    if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        message = _("there is no such file");
    else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
        message = _("this is a folder, not a file");
    else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
        message = _("you do not have permission to read this file");
    g_set_error_literal(error, QD_ERROR, QD_ERROR_FILE, message);
    return NULL;
}

GBytes *qd_file_read(GFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
    if (stream == NULL)
        return fail_reading(cause, error);

    // In pieces, since a pipe has no size to ask for and may never end.
    g_autoptr(GByteArray) contents = g_byte_array_new();
    uint8_t piece[1 << 16];
    gssize count = 0;
    while ((count = g_input_stream_read(G_INPUT_STREAM(stream), piece, sizeof piece, NULL, &cause)) > 0) {
        if (!qd_file_check_size(contents->len + (size_t)count, error))
            return NULL;
        g_byte_array_append(contents, piece, (guint)count);
    }
    return count < 0 ? fail_reading(cause, error) : g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

char *qd_file_read_text(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = qd_file_read(file, error);
    return bytes != NULL ? qd_text_consume(g_steal_pointer(&bytes), NULL, error) : NULL;
}

GBytes *qd_file_read_regular(GFile *file)
{
    return g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
               ? qd_file_read(file, NULL)
               : NULL;
}

char *qd_contents_checksum(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

char *qd_file_checksum(GFile *file)
{
    g_autoptr(GBytes) contents = qd_file_read_regular(file);
    return contents != NULL ? qd_contents_checksum(contents) : NULL;
}

char *qd_file_version(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(
        file, "etag::value,id::file,standard::size,time::changed,time::changed-usec", 0, NULL, NULL);
    g_auto(GStrv) parts = info != NULL ? g_file_info_list_attributes(info, NULL) : NULL;
    for (char **part = parts; part != NULL && *part != NULL; part++) {
        g_autofree char *name = *part;
        *part = g_file_info_get_attribute_as_string(info, name);
    }
    return parts != NULL ? g_strjoinv(" ", parts) : g_strdup("");
}

GFileMonitor *qd_file_monitor_new(GFile *file)
{
    g_autofree char *path = g_file_is_native(file) ? realpath(g_file_peek_path(file), NULL) : NULL;
    g_autoptr(GFile) target = path != NULL ? g_file_new_for_path(path) : g_object_ref(file);
    return g_file_monitor_file(target, G_FILE_MONITOR_NONE, NULL, NULL);
}

bool qd_path_is_inside(const char *folder, const char *path)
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

GFile *qd_file_resolve_inside(GFile *root, GFile *folder, const char *name)
{
    if (*name == '\0' || g_path_is_absolute(name))
        return NULL;
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, name);
    if (!g_file_has_prefix(file, root) ||
        (g_file_is_native(root) && !qd_path_is_inside(g_file_peek_path(root), g_file_peek_path(file))))
        return NULL;
    return g_steal_pointer(&file);
}

bool qd_path_is_same(const char *a, const char *b)
{
    g_autofree char *ours = a != NULL ? realpath(a, NULL) : NULL;
    g_autofree char *theirs = b != NULL ? realpath(b, NULL) : NULL;
    return ours != NULL && g_strcmp0(ours, theirs) == 0;
}

char *qd_path_rebase(const char *name, const char *from, const char *to)
{
    g_autofree char *start = g_canonicalize_filename(from, "/");
    g_autofree char *target = g_canonicalize_filename(name, start);
    g_autofree char *base = g_canonicalize_filename(to, "/");
    g_auto(GStrv) down = g_strsplit(target + 1, "/", -1);
    g_auto(GStrv) up = g_strsplit(base + 1, "/", -1);
    size_t common = 0;
    while (up[common] != NULL && g_strcmp0(up[common], down[common]) == 0)
        common++;
    GString *path = g_string_new(NULL);
    for (size_t i = common; up[i] != NULL; i++)
        g_string_append(path, "../");
    g_autofree char *rest = g_strjoinv("/", down + common);
    return g_string_free(g_string_append(path, rest), FALSE);
}

GBytes *qd_file_read_or_report(GFile *file, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = qd_file_read(file, &error);
    if (error != NULL)
        qd_problems_error(problems, 0, "%s", error->message);
    return bytes;
}
