#pragma once

#include "cli.h"

/// What the commands do with projects and packs.

/// Takes the problems of one file. A project's are reported file by file.
typedef void (*QdReport)(const char *path, const QdProblems *problems, void *data);

/// Returns whether every level can be played.
bool qd_cli_check_project(const char *path, QdReport report, void *data);

/// For a level that has been read, with the problems of that so far. If it belongs to a project, what is
/// wrong in the project is reported under the project's name.
bool qd_cli_check_member(const QdLevel *level, const char *path, QdProblems *problems, QdReport report,
                         void *data);

/// Only the project's own file. `output` is that file, or NULL for standard output.
QdExit qd_cli_format_project(const char *path, const char *output);

QdExit qd_cli_new_project(const QdLevel *level, const char *folder);
QdExit qd_cli_export_project(const char *path, const char *output);

QdExit qd_cli_import_pack(const char *path, const char *folder, bool force);
