#pragma once

#include "base/problems.h"

/// The one owner of writes. An output is a file that the user named, with the companions that go beside it,
/// such as a level's sheets. Nothing is written until the commit. The named file is replaced in one step; a
/// companion replaces nothing but an unchanged file of our own.
typedef struct QdOutput QdOutput;

/// `path` is NULL for a place with no local path, and then the commit says so. `notes`, which may be NULL,
/// gets a warning for each companion that is written under another name, or whose own file had gone.
QdOutput *qd_output_new(const char *path, QdProblems *notes);

/// Companions alone, in a folder that is made if need be.
QdOutput *qd_output_new_folder(const char *folder);

void qd_output_free(QdOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdOutput, qd_output_free)

void qd_output_set_notes(QdOutput *output, QdProblems *notes);

/// Companions are named from this folder and may lie anywhere in it, as in a project.
void qd_output_set_folder(QdOutput *output, const char *folder);

/// Lets companions replace whatever has their names: the user said so, or the folder is the program's own.
void qd_output_force(QdOutput *output);

/// The commit fails with QD_ERROR_CHANGED if the named file is there and has another qd_file_checksum().
void qd_output_expect(QdOutput *output, const char *checksum);

typedef struct {
    const char *name;   ///< Relative to the folder.
    GBytes *contents;   ///< NULL only keeps the name from other companions.
    const char *origin; ///< Optional: the path that it was read from. That file is left as it is.
    /// Optional: whether a file with these contents is one that we made and nobody has changed.
    bool (*is_ours)(GBytes *contents);
    /// Nothing refers to it, so another name would go unnoticed. A clash fails the commit with
    /// QD_ERROR_EXISTS.
    bool needs_its_name;
    bool replaces; ///< The caller knows the file of this name to be an earlier version.
} QdCompanion;

/// Returns the name that it will have: its own, or a free one with a number in front. Valid as long as the
/// output.
const char *qd_output_add(QdOutput *output, const QdCompanion *companion);

/// The path of a companion; NULL when the output is a stream, which has none.
char *qd_output_path_of(const QdOutput *output, const char *name);

/// `contents` is for the named file; NULL for a folder. Nothing is replaced until all is on the disk under
/// other names, and on a failure the new companions are removed again.
bool qd_output_commit(QdOutput *output, GBytes *contents, GError **error);

/// An output with no companions.
bool qd_file_write(const char *path, const void *data, size_t size, GError **error);
bool qd_file_write_bytes(const char *path, GBytes *bytes, GError **error);

/// The same for a file of the program's own, whose folder is made if need be.
bool qd_file_write_own(const char *path, GBytes *bytes, GError **error);

/// Makes a private folder, and those above it. A failure shows when something is written there.
void qd_folder_make(const char *path);

/// Renames a file or a folder of our own, unless the new name is taken.
bool qd_file_move(const char *from, const char *to, GError **error);

/// Removes a file of our own, or a folder and all that is in it. A link is removed, never followed.
void qd_file_remove(const char *path);
