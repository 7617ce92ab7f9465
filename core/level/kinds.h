#pragma once

#include "level/item.h"

/// What the items of each kind are made of.

/// QD_ROWS for the rows of every table, which have one struct.
static inline QdKind qd_kind_base(QdKind kind)
{
    return qd_table_index(kind) < QD_MAX_TABLES ? QD_ROWS : kind;
}

size_t qd_kind_size(QdKind kind);

/// Those that it has in every game.
QdPropertyList qd_kind_properties(QdKind kind);

/// The name of its element in files. NULL where that depends on the item or its game.
const char *qd_kind_element(QdKind kind);

/// The kinds that an item of this one may hold, ending with 0.
const QdKind *qd_kind_children(QdKind kind);
