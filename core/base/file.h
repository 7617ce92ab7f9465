#pragma once

#include "base/problems.h"

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    QD_MAX_FILE_MIB = 64
};
#define QD_MAX_FILE_SIZE ((size_t)QD_MAX_FILE_MIB << 20)

/// Reads a whole file, pipe or resource. Errors give the cause without the name, which the caller knows.
GBytes *qd_file_read(GFile *file, GError **error);

/// The same, with the cause as a problem.
GBytes *qd_file_read_or_report(GFile *file, QdProblems *problems);

/// The same, decoded by qd_text_decode().
char *qd_file_read_text(GFile *file, GError **error);

/// The same for a file that another file names: NULL for a pipe or a device, which might never end.
GBytes *qd_file_read_regular(GFile *file);

/// Tells whether a file has changed. NULL when it cannot be read.
char *qd_file_checksum(GFile *file);
char *qd_contents_checksum(GBytes *contents);

/// Cheap, and changes whenever the file is written or replaced. Empty for a missing file.
char *qd_file_version(GFile *file);

/// Watches a file, or the target of a link. NULL where that cannot be done.
GFileMonitor *qd_file_monitor_new(GFile *file);

/// Whether an absolute path, or its nearest ancestor that exists, lies in a folder once links are followed.
bool qd_path_is_inside(const char *folder, const char *path);

/// The file that a file in `folder` names. NULL when it lies outside `root`: a stranger's file must not reach
/// the user's other files.
GFile *qd_file_resolve_inside(GFile *root, GFile *folder, const char *name);

/// Whether two paths lead to one file, once links are followed. Either may be NULL.
bool qd_path_is_same(const char *a, const char *b);

/// Says a relative name from another folder. Both folders are relative to the same one, which is ".".
char *qd_path_rebase(const char *name, const char *from, const char *to);

/// Refuses a size that qd_file_read() would refuse.
bool qd_file_check_size(size_t size, GError **error);
