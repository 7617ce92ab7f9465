#pragma once

#include "renderer.h"

/// The part of a level that lies under play: no objects, no limbs and no art in front. It is kept as pixels,
/// unless some of it slides.
typedef struct QdBackdrop QdBackdrop;

QdBackdrop *qd_backdrop_new(const QdLevel *level);
void qd_backdrop_free(QdBackdrop *backdrop);

/// Changes to this level show at the next draw, and cost only the cells that changed.
QdLevel *qd_backdrop_level(QdBackdrop *backdrop);

/// Fills one cell with a block, however often that is asked.
void qd_backdrop_put(QdBackdrop *backdrop, QdPoint cell, gunichar symbol);

void qd_backdrop_draw(QdBackdrop *backdrop, const QdFrame *frame, const QdCamera *camera);

/// A sprite of `size` cells, centred on a place in the level.
void qd_draw_centred(const QdFrame *frame, const QdCamera *camera, const QdSprite *sprite, QdVector centre,
                     double size, double alpha);
