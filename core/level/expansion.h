#pragma once

#include "level/level.h"

/// A level holds its instances expanded, as parts: obstacles for their cells and obstacles, objects, art
/// layers, and any block that a turn calls for. So nothing that draws, checks or plays it need know of
/// prefabs. Parts are never written. Obstacles and objects come before the level's own, and the others after.
/// An object's id is its instance's, a slash, and its id in the prefab. What lies outside the level is left
/// out.

/// Brings the parts up to date, after qd_level_absorb_edits(). Fails, changing nothing, as
/// qd_level_check_prefabs() does.
bool qd_level_expand(QdLevel *level, GError **error);

/// The same for a level that has been folded. Parts keep the keys that they have in `earlier`, which may be
/// NULL.
bool qd_level_expand_like(QdLevel *level, const QdLevel *earlier, GError **error);

/// Whether an edit has touched nothing that the parts depend on.
bool qd_level_expansion_holds(const QdLevel *level, const QdLevel *before);

/// Removes the parts. A block among them that the level has come to use becomes its own.
void qd_level_fold(QdLevel *level);

/// Makes the parts the level's own, and removes its instances and prefabs. It plays exactly as before.
void qd_level_bake(QdLevel *level);

/// How many items of a kind are not parts.
size_t qd_level_count_own(const QdLevel *level, QdKind kind);
