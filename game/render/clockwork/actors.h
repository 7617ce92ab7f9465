#pragma once

#include "scene.h"

void qd_clockwork_draw_actors(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera);

/// What tells the hero of a seat from the others; 0 for the first.
QdColour qd_clockwork_hero_dye(int32_t seat);
