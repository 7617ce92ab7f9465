#pragma once

#include <glib.h>

/// New contents, written beside a file and then renamed over it, so that a crash or a full disk leaves the
/// old file or the new. Only base/output.c uses this. The functions return 0 or an errno value.

typedef struct {
    char *target;    ///< With links followed, so that a symbolic link stays a link.
    char *temporary; ///< NULL unless something is staged.
    int descriptor;
} QdStagedFile;

/// The staged file gets the old one's owner, group, permissions and extended attributes.
int qd_staged_file_write(QdStagedFile *staged, const char *path, GBytes *contents);
int qd_staged_file_commit(QdStagedFile *staged);

/// A project has more files than a program may hold open. Once closed, a staged file is not safe from a
/// sweep.
void qd_staged_file_close(QdStagedFile *staged);

/// Removes what was staged and not committed.
void qd_staged_file_clear(QdStagedFile *staged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdStagedFile, qd_staged_file_clear)

/// Removes the staged files that a killed program left in a folder.
void qd_staged_files_sweep(const char *folder);

/// Whether a path is a pipe, a device or one of this program's descriptors, such as /dev/stdout. Those are
/// written to, never replaced.
gboolean qd_path_is_stream(const char *path);
int qd_stream_write(const char *path, GBytes *contents);

/// Makes the folder's list of files survive a power cut.
void qd_folder_sync(const char *folder);
