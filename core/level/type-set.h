#pragma once

#include "level/schema.h"

/// The types that a level's scripts declare. It is the head of the compiled program that owns them, which is
/// an atomic GRcBox and never changes. A level holds a reference, so copies of it share the program.
typedef struct {
    GPtrArray *blocks, *objects; ///< QdBlockType and QdObjectType.
    GDestroyNotify clear;        ///< Clears the whole program.
} QdTypeSet;

/// Both accept NULL.
QdTypeSet *qd_type_set_ref(const QdTypeSet *types);
void qd_type_set_unref(QdTypeSet *types);

/// Whether two types are the same, or were declared alike by two programs.
bool qd_block_types_equal(const QdBlockType *a, const QdBlockType *b);
bool qd_object_types_equal(const QdObjectType *a, const QdObjectType *b);
