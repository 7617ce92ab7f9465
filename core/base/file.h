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

/// Replaces a file so that a crash or a full disk leaves either the old contents or the new. A symbolic link
/// stays a link, and the file keeps its permissions.
bool qd_file_write(const char *path, const void *data, size_t size, GError **error);
bool qd_file_write_bytes(const char *path, GBytes *bytes, GError **error);

/// Refuses a size that qd_file_read() would refuse.
bool qd_file_check_size(size_t size, GError **error);
