#pragma once

#include "level/level.h"

/// Clockwork's `hint` used to share the level's width among its lines. Such a hint becomes hint areas.

/// Of a header: what qd_level_content_id() gave just after that, in a level that still had the contents that
/// gave it its id.
extern const QdProperty qd_prop_migrated;

/// Whether its contents are still those that gave it its id.
bool qd_level_is_unedited(const QdLevel *level);

/// Leaves a hint of one line, which is for the whole level, unless `even_one_line`. The id stays.
void qd_level_migrate_hints(QdLevel *level, bool even_one_line);

/// qd_level_parse() without that step, for a level whose terrain is kept elsewhere.
QdLevel *qd_level_parse_unmigrated(GBytes *bytes, QdProblems *problems);
