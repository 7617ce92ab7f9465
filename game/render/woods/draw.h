#pragma once

#include "scene.h"

QdCamera qd_woods_scene_draw(QdScene *opaque, const QdFrame *whole);
