#pragma once

#include "level/level.h"

/// A draft holds copies of its pictures, and a list of the files that they follow: a line for each, with its
/// name in the draft, escaped, and that file's URI. `folder` is where the level lies in the draft.

/// `placed` is `level` with its pictures pointed at the copies.
void qd_picture_origins_append(GString *list, const QdLevel *level, const QdLevel *placed,
                               const char *folder);

/// From a name to a path.
GHashTable *qd_picture_origins_parse(const char *list);

/// Makes the level's own pictures follow the designer's files again.
void qd_picture_origins_restore(GHashTable *origins, QdLevel *level, const char *folder);
