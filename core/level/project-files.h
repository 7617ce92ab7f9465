#pragma once

#include "level/level-xml.h"
#include "level/project.h"

/// Reads a project's files.

enum {
    /// Once this much of levels, or of pictures, is read, further files count as missing.
    QD_MAX_PROJECT_MIB = 256
};

/// What a project's files held when they were last read or written.
typedef struct {
    GFile *file;
    QdProject *project;    ///< NULL when nothing is on disk yet.
    GHashTable *checksums; ///< By their paths from the project's folder.
    GHashTable *outdated;  ///< The paths of levels that must be written even if nobody changes them.
} QdProjectFiles;

QdProjectFiles *qd_project_files_new(GFile *file);
void qd_project_files_free(QdProjectFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdProjectFiles, qd_project_files_free)

/// Fails only for the project's own file, whose problems go to `problems`. A level that is missing or damaged
/// has an entry with no level, and each entry has its own problems.
bool qd_project_files_read(QdProjectFiles *files, QdProblems *problems);

/// Reads one level's file again, into a changed copy of the project. Fails, changing nothing, when it has an
/// error.
bool qd_project_files_reread(QdProjectFiles *files, QdProject *project, size_t index, QdProblems *problems);

/// Like qd_project_files_read(), for a caller that will not write.
QdProject *qd_project_load(GFile *file, QdProblems *problems);

/// Only the project's own file and pictures, so its entries have no levels.
QdProject *qd_project_load_library(GFile *file, QdProblems *problems);

/// Gives an entry the level of an element, with an id that no earlier entry in `ids` has. Returns whether
/// its id is the element's own.
bool qd_project_read_entry(QdProject *project, size_t index, const QdXmlNode *element, GHashTable *ids,
                           QdProblems *problems);

/// For a level's root element that names a project. Returns false, with a warning, unless that project lists
/// the level's file. Otherwise `level` gets the level, or NULL with the reasons.
bool qd_project_load_member(const QdXmlNode *root, GFile *file, QdLevel **level, QdProblems *problems);

/// The file of the project that a level was read with, or NULL.
GFile *qd_level_project_file(const QdLevel *level, GFile *file);

/// The file of an entry of the project in `file`; NULL when it leads out of the project's folder.
GFile *qd_entry_resolve(const QdEntry *entry, GFile *file);
