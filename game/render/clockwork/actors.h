#pragma once

#include "scene.h"

/// In cells, between the previous tick and the latest.
QdVector qd_clockwork_feet_at(const QdActor *actor, double blend);

void qd_clockwork_draw_actors(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera);
