#pragma once

#include "level-looks.h"
#include "sprites.h"

/// A level as its designer sees it, in some pixels of a view. Returns when its animations next change that,
/// or QD_NEVER.
int64_t qd_paint_level_view(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                            QdRect pixels, const QdLevelView *view);

/// The same with a zeroed view.
void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels);
