#include "base/file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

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

static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (link == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

// These return 0 or an errno value.

static int write_and_close(int descriptor, const char *data, size_t size, bool durable)
{
    int cause = 0;
    while (size > 0 && cause == 0) {
        const ssize_t count = write(descriptor, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            cause = errno;
        }
    }
    if (cause == 0 && durable && fsync(descriptor) != 0 && errno != EINVAL)
        cause = errno;
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

// g_file_replace() is no use here: it falls back to truncating the old file, in a read-only folder for one.
static int replace(const char *path, const GStatBuf *old, const void *data, size_t size)
{
    g_autofree char *target = follow_links(path);
    if (old != NULL && g_access(target, W_OK) != 0)
        return errno;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".quadrille-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    // Some file systems have no permissions to keep, which is no reason to refuse the save.
    if (old != NULL)
        (void)fchmod(descriptor, old->st_mode & 0777);
    int cause = write_and_close(descriptor, data, size, true);
    if (cause == 0 && g_rename(temporary, target) != 0)
        cause = errno;
    if (cause != 0)
        g_unlink(temporary);
    return cause;
}

static int write_anything(const char *path, const void *data, size_t size)
{
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? replace(path, NULL, data, size) : errno;
    if (S_ISREG(old.st_mode))
        return replace(path, &old, data, size);
    // A pipe or a device must not be renamed over.
    const int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    return descriptor < 0 ? errno : write_and_close(descriptor, data, size, false);
}

bool qd_file_write(const char *path, const void *data, size_t size, GError **error)
{
    const int cause = write_anything(path, data, size);
    if (cause != 0)
        // Translators: %s is the system's reason, such as "No space left on device".
        g_set_error(error, QD_ERROR, QD_ERROR_FILE, _("the file cannot be written: %s"),
                    cause == ENOENT ? _("its folder does not exist") : g_strerror(cause));
    return cause == 0;
}

bool qd_file_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return qd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

GBytes *qd_file_read_or_report(GFile *file, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = qd_file_read(file, &error);
    if (error != NULL)
        qd_problems_error(problems, 0, "%s", error->message);
    return bytes;
}
