#pragma once

#include "scene.h"

/// The look of a block with the trait `water`, with waves where nothing is above it.
QdLook qd_clockwork_water_look(QdLook look, bool is_surface, int32_t tick);

/// Behind whatever is in it.
void qd_clockwork_draw_water(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera);
