#pragma once

#include "level/project-files.h"

/// Puts the unsaved levels of `ours`, which was last read or written as `old`, into `project`, a copy of what
/// `fresh` has just read. Those whose files are in `changed` are left as they were read. A level that the
/// project no longer lists goes at its end.
bool qd_unsaved_levels_carry(const QdProject *ours, const QdProjectFiles *old, GHashTable *changed,
                             QdProjectFiles *fresh, QdProject *project, GError **error);
