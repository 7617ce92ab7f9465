#pragma once

#include "scenery.h"

/// Breaks a level's art down into what Tiled can show: layers of tiles, and whole images.

typedef struct {
    /// One of the level's own layers, or a baked one that is only for show.
    void (*tiles)(const QdLayer *layer, bool is_own, void *data);
    /// What is not on the grid, as large as the level. It is only for show.
    void (*image)(const QdDrawList *list, QdDepth depth, void *data);
    void *data;
} QdArtVisitor;

/// From the back. `dressing`, which is of all of the level, is NULL for one that is too large for rules.
void qd_visit_art_layers(const QdLevel *level, const QdDressing *dressing, int32_t cell,
                         const QdArtVisitor *visitor);
