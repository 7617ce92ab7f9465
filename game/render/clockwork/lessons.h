#pragma once

#include "scene.h"

extern const QdLesson qd_clockwork_lessons[];
void qd_clockwork_draw_cover(const QdFrame *frame);
