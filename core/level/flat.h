#pragma once

#include "level/level.h"

/// What some instances come to, with those inside them. Nothing else holds these items.
typedef struct {
    QdRect bounds;
    GPtrArray *obstacles, *objects, *layers;
} QdFlat;

void qd_flat_free(QdFlat *flat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdFlat, qd_flat_free)

/// For a folded level that has passed qd_level_check_prefabs(). It gains the blocks that turns call for.
QdFlat *qd_level_flatten_instances(QdLevel *level, GError **error);
