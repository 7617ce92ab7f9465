#pragma once

#include "base/xml.h"

/// What a file had on, in and before an element that the model has no place for: comments, and elements and
/// attributes of other versions. It is kept as XML and written back. Only the reader changes one.
typedef struct {
    GPtrArray *before, *inside, *after; ///< Nodes, as text. Only the root has any `after`.
    GString *attributes;
    GHashTable *rows; ///< A row's number to its own QdExtras.
    size_t n_nodes;   ///< Counted as the reader's limit counts them, without those of the rows.
} QdExtras;

/// Makes `*extras` when it is NULL, and returns it.
QdExtras *qd_extras_ensure(QdExtras **extras);

/// Both accept NULL.
QdExtras *qd_extras_ref(const QdExtras *extras);
void qd_extras_unref(QdExtras *extras);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdExtras, qd_extras_unref)

/// Adds a node to one of the lists of `extras`.
void qd_extras_keep(QdExtras *extras, GPtrArray *list, const QdXmlNode *node);
