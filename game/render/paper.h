#pragma once

#include "renderer.h"

/// A ground with lines, `square` pixels apart and through `origin`.
void qd_paint_squares(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, QdColour ground,
                      QdColour lines);

/// The squared paper that levels lie on.
void qd_paint_paper(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, bool dark);

/// A frame's paper, except for the pixels that its scene is about to cover.
void qd_paint_paper_round(const QdFrame *frame, QdRect covered);
