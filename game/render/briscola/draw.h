#pragma once

#include "scene.h"

QdCamera qd_table_scene_draw(QdScene *opaque, const QdFrame *frame);
