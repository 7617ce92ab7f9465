#pragma once

#include "art/dressing.h"

/// Turns automatic tiles into plain ones.

/// New layers (QdLayer), from the back, that show what a layer's rules lay. The layer is of a dressing of all
/// of the level. It takes several where tiles lie over one another, or differ in offset, part or opacity.
GPtrArray *qd_art_layer_bake(const QdLevel *level, const QdArtLayer *layer);

/// Puts those in the place of one of the level's layers' rules. Fails, changing nothing, past a limit.
bool qd_layer_bake(QdLevel *level, size_t index, GError **error);
