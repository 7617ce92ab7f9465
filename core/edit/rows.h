#pragma once

#include "level/level.h"

/// Edits of several rows of a table: the obstacles, or one of a game's. `keys` is a set of items' keys, in
/// which those of other kinds are ignored.

GHashTable *qd_keys_new(void);

static inline bool qd_keys_have(GHashTable *keys, const QdItem *item)
{
    return g_hash_table_contains(keys, GUINT_TO_POINTER(item->key));
}

static inline void qd_keys_add(GHashTable *keys, const QdItem *item)
{
    g_hash_table_add(keys, GUINT_TO_POINTER(item->key));
}

/// The index of the first of the rows, or -1.
ptrdiff_t qd_rows_first(const QdLevel *level, QdKind kind, GHashTable *keys);

/// Puts copies after the last of the rows, and returns their keys. Obstacles are copied to beside the
/// originals, where there is room. NULL, with nothing changed, when the table cannot take them all.
GHashTable *qd_rows_duplicate(QdLevel *level, QdKind kind, GHashTable *keys);

/// One place up (-1) or down (1). Those that have reached that end stay.
void qd_rows_move(QdLevel *level, QdKind kind, GHashTable *keys, int step);

void qd_rows_remove(QdLevel *level, QdKind kind, GHashTable *keys);

/// A copy of the level without the table's other rows.
QdLevel *qd_rows_only(const QdLevel *level, QdKind kind, GHashTable *keys);
