#pragma once

#include "level/project.h"

/// Carries changes from one of a project's levels to what the project shares, and so to every other level.
/// On a failure the project is half changed, so work on a copy.

/// Puts an edited level in the place of an entry's. A shared item or setting that the edit changed or removed
/// is changed or removed for all levels. Whatever a shared item has come to depend on is shared too.
bool qd_project_put_level(QdProject *project, size_t index, const QdLevel *level, GError **error);

/// Moves one of a level's own items to the project, with what it depends on. It takes the place of a shared
/// one of the same name. Other levels give up their own copies of it, but keep versions that differ.
bool qd_project_share(QdProject *project, size_t index, QdKind kind, uint32_t key, GError **error);

/// The same for several of the level's own items, at the cost of one.
bool qd_project_share_all(QdProject *project, size_t index, const GPtrArray *items, GError **error);

/// Whether two items of one kind define the same thing, wherever they live.
bool qd_items_alike(const QdItem *a, const QdItem *b);

/// The level's own item that is alike and could give way to `shared`, or NULL.
const QdItem *qd_level_find_copy(const QdLevel *level, const QdItem *shared);

/// Gives that up, if there is one. The level must then be linked.
bool qd_level_drop_copy(QdLevel *level, const QdItem *shared);
