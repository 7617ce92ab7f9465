#pragma once

#include "frame.h"

/// The squared paper that levels lie on.
void qd_draw_paper(QdDrawList *list, QdRect pixels, QdPoint origin, int32_t square, bool dark);

/// A frame's paper, except for the pixels that its scene is about to cover.
void qd_draw_paper_round(const QdFrame *frame, QdRect covered);
