#pragma once

#include "scene.h"

QdCamera qd_clockwork_scene_draw(QdScene *opaque, const QdFrame *whole);
