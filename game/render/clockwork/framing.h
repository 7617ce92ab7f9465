#pragma once

#include "scene.h"

/// Fits the view of the rules' camera to a window of any shape.

QdCamera qd_clockwork_frame_view(const QdClockworkScene *scene, const QdFrame *frame);

/// Shades what lies behind a view that scrolls by itself, since a hero is lost there.
void qd_clockwork_draw_trailing_edge(const QdClockworkScene *scene, const QdFrame *frame,
                                     const QdCamera *camera);
