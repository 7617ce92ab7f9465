#pragma once

#include "level/project-save.h"

/// A draft of a project is one file, so that it is written in one step: the project's element, each level's,
/// and the checksum that each of their own files had. Its pictures lie beside it, as they do beside the
/// project.

/// `checksums` is that of a QdProjectFiles, and `name` that of the project's file; both may be NULL. The
/// pictures are added to `output`, and their origins to a list; see picture-origins.h.
GBytes *qd_project_draft_format(const QdProject *project, size_t shown, const char *name,
                                GHashTable *checksums, QdOutput *output, GString *origins, GError **error);

/// `files`, which may be NULL, is for the project's own file, and gets what the draft knew of it. `shown`
/// gets the key of the entry that was in view.
QdProject *qd_project_draft_read(GFile *file, GHashTable *origins, QdProjectFiles *files, uint32_t *shown,
                                 QdProblems *problems);
