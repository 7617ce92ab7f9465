#pragma once

#include "draw-list.h"

/// A level as its designer sees it, as sprites, in some pixels of a view. For cells of at least a pixel.
void qd_draw_level(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels,
                   const QdLevelView *view);

/// Its objects alone, which stay large enough to see in cells of any size.
void qd_draw_objects(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels);
