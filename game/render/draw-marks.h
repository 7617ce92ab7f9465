#pragma once

#include "renderer.h"
#include "sim/analysis.h"
#include "sim/trail.h"

/// Draws what a game's rules say about themselves, over a level or a game in play.

void qd_draw_marks(const QdFrame *frame, const QdCamera *camera, const QdMarks *marks);

/// `bounds` are those of the level that was analysed, which `level` may be a later state of.
void qd_draw_chart(const QdFrame *frame, const QdCamera *camera, const QdLevel *level, const QdChart *chart,
                   QdRect bounds);

/// The ghosts of a run. Its marks go over them.
void qd_draw_ghosts(const QdFrame *frame, const QdCamera *camera, const QdTrail *trail);
