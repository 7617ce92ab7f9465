#include "base/staged-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <sys/file.h>
#include <unistd.h>

// g_file_replace() is no use here: it truncates the old file in place when that has hard links or lies in a
// read-only folder.

#define STAGED_PREFIX ".quadrille-"
#define STAGED_SUFFIX ".partial-save"

enum {
    MAX_LINKS = 40
};

// The number of the descriptor that a path such as /dev/fd/1 stands for, or -1.
static int descriptor_named_by(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *own = realpath("/proc/self/fd", NULL);
    guint64 number = 0;
    return real != NULL && g_strcmp0(real, own) == 0 &&
                   g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

// It stops at a descriptor, whose link only tells what that is open on.
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (link == NULL || descriptor_named_by(target) >= 0)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static int write_all(int descriptor, GBytes *contents)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    while (size > 0) {
        const ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return errno;
        data += MAX(count, 0);
        size -= (size_t)MAX(count, 0);
    }
    return 0;
}

gboolean qd_path_is_stream(const char *path)
{
    g_autofree char *target = follow_links(path);
    return descriptor_named_by(target) >= 0 ||
           (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

int qd_stream_write(const char *path, GBytes *contents)
{
    g_autofree char *target = follow_links(path);
    const int own = descriptor_named_by(target);
    // Opened again by name, a redirected output would lose its position and its append mode.
    const int descriptor = own >= 0 ? dup(own) : g_open(path, O_WRONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return errno;
    (void)fflush(stdout);
    const int cause = write_all(descriptor, contents);
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

// The lock tells a sweep that the file's writer is alive. A sweep may come between creating and locking.
static int create_locked(QdStagedFile *staged, int mode)
{
    g_autofree char *folder = g_path_get_dirname(staged->target);
    for (;;) {
        g_autofree char *path = g_build_filename(folder, STAGED_PREFIX "XXXXXX" STAGED_SUFFIX, NULL);
        staged->descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, mode);
        if (staged->descriptor < 0)
            return errno;
        (void)flock(staged->descriptor, LOCK_EX);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            staged->temporary = g_steal_pointer(&path);
            return 0;
        }
        close(staged->descriptor);
    }
}

// Only root can give a file away, and some file systems keep none of this. Neither is a reason not to save.
static void inherit_attributes(const QdStagedFile *staged, const GStatBuf *old)
{
    const bool has_group = fchown(staged->descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(staged->descriptor, (uid_t)-1, old->st_gid) == 0;
    g_autoptr(GFile) from = g_file_new_for_path(staged->target);
    g_autoptr(GFile) to = g_file_new_for_path(staged->temporary);
    g_autoptr(GFileInfo) extended =
        g_file_query_info(from, "xattr::*,xattr-sys::system.posix_acl_access", 0, NULL, NULL);
    if (extended != NULL)
        g_file_set_attributes_from_info(to, extended, 0, NULL, NULL);
    // Another group must not gain what the old one was allowed.
    const mode_t mode = old->st_mode & 0777;
    (void)fchmod(staged->descriptor, has_group ? mode : (mode & 0707) | (mode & 07) << 3);
}

int qd_staged_file_write(QdStagedFile *staged, const char *path, GBytes *contents)
{
    staged->target = follow_links(path);
    GStatBuf old;
    const bool exists = g_stat(staged->target, &old) == 0;
    if (exists ? g_access(staged->target, W_OK) != 0 : errno != ENOENT)
        return errno;
    int cause = create_locked(staged, exists ? 0600 : 0666);
    if (cause == 0 && exists)
        inherit_attributes(staged, &old);
    if (cause == 0)
        cause = write_all(staged->descriptor, contents);
    return cause == 0 && fsync(staged->descriptor) != 0 && errno != EINVAL ? errno : cause;
}

void qd_staged_file_close(QdStagedFile *staged)
{
    if (staged->descriptor >= 0)
        close(staged->descriptor);
    staged->descriptor = -1;
}

int qd_staged_file_commit(QdStagedFile *staged)
{
    if (g_rename(staged->temporary, staged->target) != 0)
        return errno;
    qd_staged_file_close(staged);
    g_clear_pointer(&staged->temporary, g_free);
    return 0;
}

void qd_staged_file_clear(QdStagedFile *staged)
{
    if (staged->temporary != NULL) {
        g_unlink(staged->temporary);
        qd_staged_file_close(staged);
    }
    g_clear_pointer(&staged->temporary, g_free);
    g_clear_pointer(&staged->target, g_free);
}

void qd_staged_files_sweep(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = entries != NULL ? g_dir_read_name(entries) : NULL; name != NULL;
         name = g_dir_read_name(entries)) {
        if (!g_str_has_prefix(name, STAGED_PREFIX) || !g_str_has_suffix(name, STAGED_SUFFIX))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        const int descriptor = g_open(path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0);
        if (descriptor < 0)
            continue;
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            g_unlink(path);
        close(descriptor);
    }
}

void qd_folder_sync(const char *folder)
{
    const int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return;
    (void)fsync(descriptor);
    close(descriptor);
}
