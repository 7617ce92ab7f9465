#include "level/type-set.h"

QdTypeSet *qd_type_set_ref(const QdTypeSet *types)
{
    return types != NULL ? g_atomic_rc_box_acquire((QdTypeSet *)types) : NULL;
}

void qd_type_set_unref(QdTypeSet *types)
{
    if (types != NULL)
        g_atomic_rc_box_release_full(types, types->clear);
}

bool qd_block_types_equal(const QdBlockType *a, const QdBlockType *b)
{
    return a == b || (a->signature != NULL && g_strcmp0(a->signature, b->signature) == 0);
}

bool qd_object_types_equal(const QdObjectType *a, const QdObjectType *b)
{
    return a == b || (a->signature != NULL && g_strcmp0(a->signature, b->signature) == 0);
}
