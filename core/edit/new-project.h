#pragma once

#include "level/project.h"

/// A project of copies of some levels (QdLevel) of one game, in which they play as before. What two or more
/// of them have alike is shared. Its id depends on its title and on the first level's.
QdProject *qd_project_of_levels(const char *title, const GPtrArray *levels, GError **error);

/// Adds a copy of a level from elsewhere, which plays as before as far as its settings go, and uses the
/// project's items in place of those that it has alike. `folder` is as for qd_project_free_file(). Returns
/// the entry's key, or 0.
uint32_t qd_project_adopt(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                          GError **error);

/// The same for a new level, which takes a title such as "Level 3", and the project's settings but for a
/// theme that it has chosen. It is dressed as all the others are.
uint32_t qd_project_add_new(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                            GError **error);

/// Adds a copy of an entry's level after it, with another id and title.
uint32_t qd_project_duplicate(QdProject *project, size_t index, const char *folder, GError **error);
