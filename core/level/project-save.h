#pragma once

#include "level/project-files.h"

/// Writes the files of a project that differ from those last read or written, and the pictures that are not
/// there yet. Nothing is replaced until all of it is on the disk. The project's pictures are pointed at their
/// saved files. A level that has left the project is written once more, standing alone.
///
/// Unless `force` is set, it fails with QD_ERROR_CHANGED rather than replace what another program has
/// changed, and with QD_ERROR_EXISTS rather than replace a file that it has not read. `notes` may be NULL.
bool qd_project_files_write(QdProjectFiles *files, QdProject *project, bool force, QdProblems *notes,
                            GError **error);

/// The same for a project that is not on disk yet.
bool qd_project_save(const QdProject *project, GFile *file, bool force, QdProblems *notes, GError **error);

/// Places the pictures of the library and of every level. See qd_level_place_pictures().
void qd_project_place_pictures(QdProject *project, QdOutput *output);

/// Makes an entry's level name the project's file, which is called `name`.
QdLevel *qd_entry_level_naming(const QdEntry *entry, const char *name);

/// The name of a project's file, from its title.
char *qd_project_file_name(const QdProject *project);
