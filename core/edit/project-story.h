#pragma once

#include "level/project.h"

/// Words for what has happened in a project.

/// What the designer calls the first shared thing that differs between two states of a project, such as
/// "Toad". NULL when they share the same.
char *qd_project_name_change(const QdProject *before, const QdProject *after);

/// Levels' numbers, from their indexes (guint), as in "2, 3 and 5". A long list is cut short.
char *qd_level_numbers_format(const GArray *indexes);

/// The sentence that says that nobody has cleared those levels.
char *qd_uncleared_format(const GArray *indexes);
