#pragma once

#include "level-paint.h"

/// Draws a level from squares of pixels that it keeps. It finds what has changed by comparing snapshots, so a
/// redraw costs a copy of the view plus the cells that were edited, at any zoom and on any size of level.
typedef struct QdLevelCache QdLevelCache;

/// The sprites must outlive it.
QdLevelCache *qd_level_cache_new(QdSprites *sprites);
void qd_level_cache_free(QdLevelCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLevelCache, qd_level_cache_free)

const QdSprites *qd_level_cache_sprites(const QdLevelCache *cache);

/// The view can have no window, since layers that slide cannot be kept. Returns when an animation next
/// changes what is shown, or QD_NEVER.
int64_t qd_level_cache_draw(QdLevelCache *cache, cairo_t *cr, const QdLevel *level, const QdCamera *camera,
                            QdRect shown, const QdLevelView *view, double opacity);
