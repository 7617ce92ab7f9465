#pragma once

#include "level/project-save.h"
#include "support.h"

#define TOAD_SCRIPT "object toad { title(\"Toad\"); property rest = 1 from 0 to 9; limb skin \"toad\" }"
#define TOAD_XML                                                                                             \
    "<scripts><script name='toad.clock'>" TOAD_SCRIPT "</script></scripts>"                                  \
    "<pictures><picture name='toad' colours='#00ff00'><row>00</row></picture></pictures>"

/// A folder of its own, which is removed with it.
typedef char Folder;
Folder *folder_new(void);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)

void folder_write(const Folder *folder, const char *name, const char *text);
char *folder_read(const Folder *folder, const char *name);

/// Writes `p.project.xml` with `shared` in it, and its levels `levels/0.level.xml` and so on. Each is two
/// texts: its rows, with spaces between them, and any further XML. The list ends with NULL.
void write_project(const Folder *folder, const char *game, const char *shared, ...) G_GNUC_NULL_TERMINATED;

/// These fail the test when the file has an error.
QdProjectFiles *read_project(const Folder *folder);
QdLevel *read_member(const Folder *folder, size_t index);

const QdLevel *level_at(const QdProject *project, size_t index);
