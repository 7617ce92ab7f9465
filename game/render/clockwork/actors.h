#pragma once

#include "scene.h"

void qd_clockwork_draw_actors(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera);
