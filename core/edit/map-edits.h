#pragma once

#include "level/map.h"

/// Changes to a project's map. Levels are named by their index, and `chosen` has a flag for each.

/// Moves levels, and gives all the others the places that they had, so that they stay there. A level that
/// comes into a world joins it.
void qd_project_move_levels(QdProject *project, const bool *chosen, QdPoint offset);

/// An empty name takes them out of their worlds. A world goes with its last level, and keeps its tint when
/// all its levels take a new name.
bool qd_project_set_world(QdProject *project, const bool *chosen, const char *name, GError **error);
void qd_project_tint_world(QdProject *project, const char *name, int32_t tint);

/// Returns the key of the exit, which may have been there already; or 0. One that leads into a secret level
/// from outside is secret.
uint32_t qd_project_add_exit(QdProject *project, size_t from, size_t to, GError **error);

/// Ties an exit to the object with a key in the level that it leaves, which gets an id if it needs one. 0
/// unties it.
void qd_project_set_door(QdProject *project, uint32_t exit, uint32_t object);

/// Shares a copy of a picture as the title picture; NULL leaves none. The old one goes, unless it is in use.
bool qd_project_set_title_picture(QdProject *project, const QdPicture *picture, GError **error);
