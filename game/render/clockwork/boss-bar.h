#pragma once

#include "scene.h"

/// The name and the health of each boss in view, along the bottom of the picture.
void qd_clockwork_draw_boss_bars(const QdClockworkScene *scene, const QdFrame *frame);
