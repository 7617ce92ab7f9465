#pragma once

#include "level/level.h"

/// A level of a project holds the project's blocks, scripts, sheets, pictures, sounds, rule sets, themes,
/// prefabs and settings among its own, marked as shared, so that nothing that draws, checks or plays it need
/// know of projects. Linking brings them up to date with the project's library. A level's own item hides a
/// shared one of the same name.

/// The kinds of item that a project may share, in the order in which they depend on each other.
extern const QdKind qd_shared_kinds[8];

/// Whether an item is written in this level's, or library's, file.
static inline bool qd_level_owns(const QdLevel *level, const QdItem *item)
{
    return !qd_item_is_part(item) && (!qd_item_is_shared(item) || qd_level_is_library(level));
}

/// Whether an item is one that may live in a project: no built-in block or unfinished script is.
bool qd_item_is_sharable(const QdItem *item);

/// The level's own sharable item with the name of `item`, or NULL. A sheet's name is its number.
const QdItem *qd_level_namesake(const QdLevel *level, const QdItem *item);

/// Whether one of the level's own blocks or scripts names a picture; with `or_shared`, any of them.
bool qd_level_uses_picture(const QdLevel *level, const char *name, bool or_shared);

/// Makes the level's own blocks and scripts name another picture. Its types must then be declared again.
void qd_level_redirect_picture(QdLevel *level, const char *old, const char *name);

/// Fails, changing nothing, when the level uses something that the library no longer has.
bool qd_level_link(QdLevel *level, const QdLevel *library, GError **error);

/// The steps of that, for a reader, which takes each after the level's own items of the kind. Blocks come
/// before, and need the scripts to be declared.
void qd_level_link_settings(QdLevel *level, const QdLevel *library);
void qd_level_link_list(QdLevel *level, const QdLevel *library, QdKind kind);
void qd_level_link_prefabs(QdLevel *level, const QdLevel *library);
bool qd_level_link_blocks(QdLevel *level, const QdLevel *library, GError **error);
